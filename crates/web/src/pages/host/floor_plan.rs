//! Where tables are drawn. A unit of a table's `x`, `y`, `width` and `depth` is ten of the drawing's.

use std::collections::HashMap;

use maitre_engine::{Bounded, Counter, Table, TableId, TableShape};

use crate::pages::wording::capitalised;

pub(super) const SCALE: i32 = 10;
/// Rows of tables and of seats wrap at this width.
const WIDTH: i32 = 1000;
const GAP: i32 = 12;
const MARGIN: i32 = 16;
const HEADING_HEIGHT: i32 = 30;
const STOOL_SIZE: i32 = 60;
/// From one seat of a placed counter to the next. `arrange.js` has the same.
const STOOL_STEP: i32 = 70;

/// A table, or a seat at a counter, as it is drawn.
pub(super) struct DrawnTable {
    pub id: TableId,
    pub seats: u16,
    /// Its centre.
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub depth: i32,
    pub is_round: bool,
}

pub(super) struct AreaHeading {
    pub name: String,
    pub x: i32,
    pub y: i32,
}

pub(super) struct FloorPlan {
    /// In the order of the venue's tables.
    pub tables: Vec<DrawnTable>,
    /// Only for areas whose tables were laid out automatically.
    pub headings: Vec<AreaHeading>,
    /// The bottom of the lowest table.
    pub height: i32,
}

fn scaled<const MIN: u16, const MAX: u16>(units: Bounded<MIN, MAX>) -> i32 {
    i32::from(units.get()) * SCALE
}

impl DrawnTable {
    fn new(table: &Table, is_stool: bool) -> DrawnTable {
        let seats = table.max.get();
        let is_round = table.shape.map_or(seats <= 2, |shape| shape == TableShape::Round);
        let (width, depth) = match seats {
            _ if is_stool => (STOOL_SIZE, STOOL_SIZE),
            ..=2 => (110, 110),
            _ if is_round => (130, 130),
            3..=4 => (110, 110),
            5..=6 => (150, 110),
            _ => (190, 110),
        };
        let (width, depth) = (table.width.map_or(width, scaled), table.depth.map_or(depth, scaled));
        DrawnTable { id: table.id.clone(), seats, x: 0, y: 0, width, depth, is_round }
    }

    pub(super) fn corner_radius(&self) -> i32 {
        if self.is_round { self.width.min(self.depth) / 2 } else { 10 }
    }

    fn bottom(&self) -> i32 {
        self.y + self.depth / 2
    }
}

impl FloorPlan {
    /// `tables` include the counters' seats. Those with no position go in rows, by area, below those
    /// that have one.
    pub(super) fn new(tables: &[Table], counters: &[Counter]) -> FloorPlan {
        let stools: HashMap<_, _> = counters.iter().flat_map(stool_positions).collect();
        let mut plan = FloorPlan { tables: Vec::new(), headings: Vec::new(), height: 0 };
        let mut unplaced = Vec::new();
        for (n, table) in tables.iter().enumerate() {
            let stool = stools.get(&table.id);
            let mut drawn = DrawnTable::new(table, stool.is_some());
            match stool.copied().unwrap_or(table.x.map(scaled).zip(table.y.map(scaled))) {
                Some(centre) => {
                    (drawn.x, drawn.y) = centre;
                    plan.height = plan.height.max(drawn.bottom());
                }
                None => unplaced.push(n),
            }
            plan.tables.push(drawn);
        }
        unplaced.sort_by_key(|&n| tables.iter().position(|first| first.area == tables[n].area));
        for area in unplaced.chunk_by(|&a, &b| tables[a].area == tables[b].area) {
            if let Some(name) = &tables[area[0]].area {
                plan.height += HEADING_HEIGHT;
                let (name, y) = (capitalised(name), plan.height + 4);
                plan.headings.push(AreaHeading { name, x: MARGIN, y });
            }
            plan.lay_out_rows(area);
        }
        plan
    }

    fn lay_out_rows(&mut self, which: &[usize]) {
        let (mut left, mut top) = (MARGIN, self.height + GAP);
        for &n in which {
            let table = &mut self.tables[n];
            if left + table.width > WIDTH {
                (left, top) = (MARGIN, self.height + GAP);
            }
            (table.x, table.y) = (left + table.width / 2, top + table.depth / 2);
            left += table.width + GAP;
            self.height = self.height.max(table.bottom());
        }
    }

    /// An SVG `viewBox` around the tables. A small room is not enlarged much.
    pub(super) fn view_box(&self) -> String {
        let corners = self.tables.iter().map(|it| (it.x - it.width / 2, it.y - it.depth / 2));
        let corners = corners.chain(self.headings.iter().map(|it| (it.x, it.y - 16)));
        let (left, top) = corners.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1))).unwrap_or_default();
        let right = self.tables.iter().map(|it| it.x + it.width / 2).max().unwrap_or(0);
        let (width, height) = ((right - left).max(WIDTH * 3 / 5), self.height - top);
        let [left, top] = [left, top].map(|edge| edge - MARGIN);
        format!("{left} {top} {} {}", width + 2 * MARGIN, height + 2 * MARGIN)
    }
}

/// Each seat of a counter, with its centre if the counter has a position.
fn stool_positions(counter: &Counter) -> impl Iterator<Item = (TableId, Option<(i32, i32)>)> {
    let (first, step) = (counter.x.map(scaled).zip(counter.y.map(scaled)), STOOL_STEP);
    let centre = move |n: i32| {
        let (x, y) = first?;
        let in_a_row = ((WIDTH - x) / step + 1).max(1);
        Some((x + n % in_a_row * step, y + n / in_a_row * step))
    };
    counter.seat_ids().into_iter().zip((0..).map(centre))
}
