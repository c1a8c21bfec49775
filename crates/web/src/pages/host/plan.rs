//! Where tables are drawn. The room is 1,000 wide, which is ten times a table's own `x`.

use maitre_engine::Table;

const COLUMNS: usize = 8;
const PITCH: u32 = 120;

pub(super) struct Spot {
    pub id: String,
    pub seats: u16,
    /// Its centre.
    pub x: u32,
    pub y: u32,
    pub width: u32,
}

pub(super) struct Plan {
    /// In the order of the venue's tables.
    pub spots: Vec<Spot>,
    /// The name of each area that was laid out here, and how far down it is.
    pub labels: Vec<(String, u32)>,
    pub height: u32,
}

impl Plan {
    /// Tables with no place of their own go in rows, by area, below those that have one.
    pub(super) fn new(tables: &[Table]) -> Plan {
        let spot = |table: &Table| {
            let (x, y) = table
                .x
                .zip(table.y)
                .map_or((0, 0), |(x, y)| (u32::from(x.get()) * 10, u32::from(y.get()) * 10));
            Spot {
                id: table.id.to_string(),
                seats: table.max.get(),
                x,
                y,
                width: if table.max.get() <= 2 { 88 } else { 108 },
            }
        };
        let (mut spots, mut labels): (Vec<_>, _) = (tables.iter().map(spot).collect(), Vec::new());
        let mut bottom = spots
            .iter()
            .map(|spot| spot.y + PITCH / 2)
            .filter(|&y| y > PITCH / 2)
            .max()
            .unwrap_or(0);
        let mut loose: Vec<usize> =
            (0..tables.len()).filter(|&n| tables[n].x.zip(tables[n].y).is_none()).collect();
        loose.sort_by_key(|&n| tables.iter().position(|first| first.area == tables[n].area));
        for area in loose.chunk_by(|&a, &b| tables[a].area == tables[b].area) {
            let rest = (!labels.is_empty()).then_some("other tables");
            if let Some(name) = tables[area[0]].area.as_deref().or(rest) {
                bottom += 40;
                labels.push((crate::pages::form::capitalised(name), bottom - 6));
            }
            for row in area.chunks(COLUMNS) {
                row.iter().zip(0..).for_each(|(&n, column)| {
                    (spots[n].x, spots[n].y) = (80 + column * PITCH, bottom + PITCH / 2)
                });
                bottom += PITCH - 10;
            }
        }
        Plan { spots, labels, height: bottom + 20 }
    }
}
