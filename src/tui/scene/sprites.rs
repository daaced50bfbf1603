//! The figures of `assets/sprites.txt`.

use std::sync::LazyLock;

/// The height of the tallest figure.
pub(super) const HEIGHT: i32 = 10;

#[derive(Debug, Default)]
pub(super) struct Sprite {
    names: Vec<&'static str>,
    pub pixels: Vec<&'static [u8]>,
    pub characters: Vec<&'static str>,
}

impl Sprite {
    pub fn find(name: &str) -> Option<&'static Sprite> {
        SPRITES.iter().find(|sprite| sprite.names.iter().any(|known| known.eq_ignore_ascii_case(name)))
    }

    /// For a name that is written in the code.
    pub fn named(name: &'static str) -> &'static Sprite {
        Sprite::find(name).expect("the sprites are compiled in, and the tests draw each")
    }

    pub fn width(&self) -> i32 {
        self.pixels.first().map_or(0, |row| row.len() as i32)
    }

    pub fn height(&self) -> i32 {
        self.pixels.len() as i32
    }
}

static SPRITES: LazyLock<Vec<Sprite>> = LazyLock::new(|| {
    let mut sprites: Vec<Sprite> = Vec::new();
    for line in include_str!("../../../assets/sprites.txt").lines() {
        if let Some(names) = line.strip_prefix('[') {
            sprites.push(Sprite {
                names: names.trim_end_matches(']').split(' ').collect(),
                ..Sprite::default()
            });
        } else if let (Some((pixels, characters)), Some(sprite)) = (line.split_once(" |"), sprites.last_mut())
        {
            sprite.pixels.push(pixels.as_bytes());
            sprite.characters.extend(characters.strip_prefix(' '));
        }
    }
    sprites
});

#[cfg(test)]
mod tests {
    use super::super::palette::{WHITE, pixel};
    use super::*;

    #[test]
    fn every_sprite_is_a_rectangle_of_known_colours_with_an_ascii_twin() {
        for sprite in SPRITES.iter() {
            let name = sprite.names[0];
            assert!(sprite.height() <= HEIGHT, "{name}");
            assert!((1..=4).contains(&sprite.characters.len()), "{name}");
            assert!(
                sprite.characters.iter().all(|row| row.is_ascii() && row.len() as i32 <= sprite.width()),
                "{name}"
            );
            for row in &sprite.pixels {
                assert_eq!(row.len() as i32, sprite.width(), "{name}");
                assert!(row.iter().all(|&letter| letter == b'.' || pixel(letter, WHITE).is_some()), "{name}");
            }
        }
    }
}
