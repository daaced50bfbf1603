//! Where each figure stands, sits or walks in one frame.

use std::f32::consts::PI;
use std::ops::Range;

use ratatui::layout::Rect;

use super::Scene;
use super::formation::LABEL_HEIGHT;
use super::stage::{Point, Stage, ease};
use crate::game::Status;
use crate::rules::{Group, GroupId, Place, Side};
use crate::tui::lineup::{Pick, Tableau, Whereabouts};

/// Why a figure stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    /// This many of those it stands for should board.
    Hinted(u32),
    Victim,
    Threat,
}

/// One member, or a crowd of them in one place.
#[derive(Clone, Debug)]
pub struct Figure {
    pub pick: Pick,
    pub standing_place: u32,
    /// Whether it is aboard or on the boat's bank.
    pub is_within_reach: bool,
    pub area: Rect,
    pub(super) ranks: Range<u32>,
    pub(super) whereabouts: Whereabouts,
    /// The top left of its cell.
    pub(super) corner: Point,
    pub(super) width: i32,
    /// How far it has jumped or shaken from there.
    pub(super) jolt: Point,
    pub(super) is_walking: bool,
    pub(super) faces_left: bool,
    pub(super) mark: Option<Mark>,
}

impl Figure {
    pub fn includes(&self, pick: Pick) -> bool {
        self.pick.group == pick.group && self.ranks.contains(&pick.rank)
    }

    pub(super) fn count(&self) -> u32 {
        self.ranks.end - self.ranks.start
    }
}

/// All figures, from back to front.
pub(super) fn place(scene: &Scene, stage: &Stage) -> Vec<Figure> {
    let groups = scene.puzzle.groups().iter();
    let parties =
        groups.flat_map(|group| parties(scene, stage, group).into_iter().map(|ranks| (group.id(), ranks)));
    let mut figures: Vec<Figure> = parties.map(|(group, ranks)| figure(scene, stage, group, ranks)).collect();
    figures.sort_by_key(|figure| {
        (figure.is_walking, figure.whereabouts == Whereabouts::Aboard, figure.corner.y)
    });
    figures
}

/// Splits a group's line into the stretches that get one figure each.
fn parties(scene: &Scene, stage: &Stage, group: &Group) -> Vec<Range<u32>> {
    let mut cuts = vec![0, group.count()];
    if !stage.formation.is_crowded(group.id()) {
        cuts.extend(0..group.count());
    }
    for tableau in [&scene.moment.from, &scene.moment.to] {
        let riders = tableau.riders(group.id());
        cuts.extend([riders.start, riders.end]);
        if !is_packed(stage, tableau) {
            cuts.extend(riders);
        }
    }
    cuts.sort_unstable();
    cuts.dedup();
    let route = |rank| {
        [&scene.moment.from, &scene.moment.to].map(|tableau| spot(scene, stage, tableau, group.id(), rank))
    };
    let mut parties: Vec<Range<u32>> = Vec::new();
    for pair in cuts.windows(2) {
        match parties.last_mut() {
            Some(party) if route(party.start) == route(pair[0]) => party.end = pair[1],
            _ => parties.push(pair[0]..pair[1]),
        }
    }
    parties
}

/// Whether the boat holds too many to show them singly.
fn is_packed(stage: &Stage, tableau: &Tableau) -> bool {
    tableau.aboard.size() > u64::from(stage.seats)
}

fn spot(scene: &Scene, stage: &Stage, tableau: &Tableau, group: GroupId, rank: u32) -> Point {
    if let Whereabouts::Ashore(side) = tableau.whereabouts(group, rank) {
        return stage.standing(side, group, scene.lineup.standing_place(group, rank));
    }
    let is_packed = is_packed(stage, tableau);
    let seats = |(_, count): (GroupId, u32)| if is_packed { 1 } else { count };
    let before: u32 = tableau.aboard.present().filter(|&(other, _)| other < group).map(seats).sum();
    let within = if is_packed { 0 } else { rank - tableau.riders(group).start };
    stage.seated(before + within, tableau.aboard.present().map(seats).sum())
}

fn figure(scene: &Scene, stage: &Stage, group: GroupId, ranks: Range<u32>) -> Figure {
    let moment = &scene.moment;
    let [from, to] =
        [&moment.from, &moment.to].map(|tableau| spot(scene, stage, tableau, group, ranks.start));
    let corner = Point { x: ease(from.x, to.x, moment.progress), y: ease(from.y, to.y, moment.progress) };
    let whereabouts = moment.to.whereabouts(group, ranks.start);
    let is_walking = whereabouts != moment.from.whereabouts(group, ranks.start);
    // A crowd is known by its member who is last to leave it, so the cursor stays with the crowd.
    let leaves_from_the_end = matches!(
        (whereabouts, moment.to.boat),
        (Whereabouts::Ashore(Side::Left), _) | (Whereabouts::Aboard, Side::Right)
    );
    let rank = if leaves_from_the_end { ranks.start } else { ranks.end - 1 };
    let mark = mark(scene, group, &ranks, whereabouts);
    let formation = &stage.formation;
    let width = if whereabouts == Whereabouts::Aboard { formation.rider_width } else { formation.cell_width };
    let hop = if is_walking { (moment.progress * PI).sin() * 3.0 } else { 0.0 };
    let jolt = finale_jolt(scene, mark, corner);
    Figure {
        pick: Pick { group, rank, alone: ranks.len() == 1 },
        standing_place: scene.lineup.standing_place(group, rank),
        is_within_reach: whereabouts != Whereabouts::Ashore(moment.to.boat.opposite()),
        area: stage.cells(corner, width, formation.cell_height + LABEL_HEIGHT),
        jolt: Point { x: jolt.x * formation.scale, y: (jolt.y - hop as i32) * formation.scale },
        faces_left: match whereabouts {
            _ if is_walking => to.x < from.x,
            Whereabouts::Ashore(side) => side == Side::Right,
            Whereabouts::Aboard => moment.from.boat == Side::Right,
        },
        ranks,
        whereabouts,
        corner,
        width,
        is_walking,
        mark,
    }
}

fn mark(scene: &Scene, group: GroupId, ranks: &Range<u32>, whereabouts: Whereabouts) -> Option<Mark> {
    if let Status::Lost(danger) = &scene.status {
        let is_there =
            matches!(whereabouts, Whereabouts::Ashore(side) if danger.place() == Place::Bank(side));
        let parts = [(danger.victims(), Mark::Victim), (danger.threats(), Mark::Threat)];
        return parts.into_iter().find(|(crowd, _)| is_there && crowd.count(group) > 0).map(|(_, mark)| mark);
    }
    let wanted = scene.moment.to.would_ride(group, scene.marked?.count(group));
    let overlap = ranks.end.min(wanted.end).saturating_sub(ranks.start.max(wanted.start));
    (overlap > 0).then_some(Mark::Hinted(overlap))
}

/// Winners jump for joy, threats jump with glee, and victims shake.
fn finale_jolt(scene: &Scene, mark: Option<Mark>, corner: Point) -> Point {
    let Some(progress) = scene.moment.finale else { return Point { x: 0, y: 0 } };
    let wave = |beats: f32| (progress * beats * PI + super::noise(corner.x, corner.y) * PI).sin();
    match (mark, &scene.status) {
        (Some(Mark::Victim), _) => Point { x: wave(16.0).round() as i32, y: 0 },
        (Some(Mark::Threat), _) | (_, Status::Won) => Point { x: 0, y: -(wave(4.0).abs() * 2.9) as i32 },
        _ => Point { x: 0, y: 0 },
    }
}

/// Where the scraps of confetti are, each with a number that picks its colour.
pub(super) fn confetti(scene: &Scene, stage: &Stage) -> Vec<(Point, usize)> {
    let Some(progress) = scene.moment.finale.filter(|_| scene.status == Status::Won) else {
        return Vec::new();
    };
    let scrap = |index: i32| {
        let fall = progress * (2.0 + super::noise(index, 2)) - super::noise(index, 1);
        let x = super::noise(index, 0) * stage.width as f32 + (fall * 9.0 + index as f32).sin() * 1.5;
        (Point { x: x as i32, y: (fall * stage.height as f32).floor() as i32 }, index as usize)
    };
    (0..stage.width * 2 / 3 / stage.scale()).map(scrap).collect()
}
