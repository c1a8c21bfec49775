//! Where tables are drawn. The drawing is 1,000 units wide, and a table's `x` and `y` are in tens.

use maitre_engine::{Table, TableId};

use crate::pages::wording::capitalised;

const TABLES_IN_A_ROW: usize = 8;
/// From the centre of one table in a row to that of the next.
const SPACING: u32 = 120;

pub(super) struct TableShape {
    pub id: TableId,
    pub seats: u16,
    /// Its centre.
    pub x: u32,
    pub y: u32,
    pub width: u32,
}

pub(super) struct AreaHeading {
    pub name: String,
    pub y: u32,
}

pub(super) struct FloorPlan {
    /// In the order of the venue's tables.
    pub shapes: Vec<TableShape>,
    /// Only for areas whose tables were laid out automatically.
    pub headings: Vec<AreaHeading>,
    pub height: u32,
}

fn position(table: &Table) -> Option<(u32, u32)> {
    Some((u32::from(table.x?.get()) * 10, u32::from(table.y?.get()) * 10))
}

impl TableShape {
    pub(super) fn size(&self) -> String {
        format!("{} {}", self.seats, if self.seats == 1 { "seat" } else { "seats" })
    }

    fn new(table: &Table) -> TableShape {
        let ((x, y), seats) = (position(table).unwrap_or_default(), table.max.get());
        TableShape { id: table.id.clone(), seats, x, y, width: if seats <= 2 { 88 } else { 108 } }
    }
}

impl FloorPlan {
    /// Tables with no position go in rows, by area, below those that have one.
    pub(super) fn new(tables: &[Table]) -> FloorPlan {
        let mut shapes: Vec<_> = tables.iter().map(TableShape::new).collect();
        let lowest = shapes.iter().map(|shape| shape.y).filter(|&y| y > 0).max();
        let mut bottom = lowest.map_or(0, |y| y + SPACING / 2);
        let mut unplaced: Vec<usize> =
            (0..tables.len()).filter(|&n| position(&tables[n]).is_none()).collect();
        unplaced.sort_by_key(|&n| tables.iter().position(|first| first.area == tables[n].area));
        let mut headings = Vec::new();
        for area in unplaced.chunk_by(|&a, &b| tables[a].area == tables[b].area) {
            let unnamed = (!headings.is_empty()).then_some("other tables");
            if let Some(name) = tables[area[0]].area.as_deref().or(unnamed) {
                bottom += 40;
                headings.push(AreaHeading { name: capitalised(name), y: bottom - 6 });
            }
            for row in area.chunks(TABLES_IN_A_ROW) {
                for (&n, column) in row.iter().zip(0..) {
                    (shapes[n].x, shapes[n].y) = (80 + column * SPACING, bottom + SPACING / 2);
                }
                bottom += SPACING - 10;
            }
        }
        FloorPlan { shapes, headings, height: bottom + 20 }
    }
}
