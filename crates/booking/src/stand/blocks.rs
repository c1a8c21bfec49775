//! Taking tables out of service for a time.

use maitre_engine::{
    Area, Block, BlockId, Bounded, Day, Entry, EntryId, GivenTime, Line, LocalTime, OrBlank,
    Refusal, Rid, TableId,
};
use maitre_runtime::{
    Access, Code, Command, Effect, Error, Operation, Query, Reader, Result, Spec, VenueRef,
    WriteContext,
};
use maitre_store::tables::blocks;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    inputs, inputs::TableIds, service::obstacle::tables_taken,
    service::offers::take_back_withheld_offers, stand::area_closures::return_to_area,
};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Block")]
pub struct BlockView {
    pub block_id: BlockId,
    pub rid: Rid,
    pub date_time: LocalTime,
    pub duration_minutes: Bounded<5, 1440>,
    pub tables: Vec<TableId>,
    #[schemars(extend("x-untrusted" = true))]
    pub reason: Option<Line<200>>,
    /// Set if it closes a whole area.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-untrusted" = true))]
    pub area: Option<Area>,
}

impl From<Block> for BlockView {
    fn from(Block { id, rid, at, minutes, tables, reason, closure, .. }: Block) -> BlockView {
        let area = closure.map(|closure| closure.area);
        BlockView {
            block_id: id,
            rid,
            date_time: at,
            duration_minutes: minutes,
            tables,
            reason,
            area,
        }
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BlockTables {
    pub venue: VenueRef,
    pub tables: TableIds,
    pub date_time: GivenTime,
    pub duration_minutes: Bounded<5, 1440>,
    #[serde(default)]
    pub reason: OrBlank<Line<200>>,
}

impl Operation for BlockTables {
    const SPEC: Spec = Spec {
        name: "block_tables",
        description: "Take tables out of service for up to a day. Parties on them are re-seated, \
                      and it is refused if one cannot be. To close an area, use close_area.",
        access: Access::Host,
        effect: Effect::Writes,
        errors: &[Code::SlotUnavailable],
        example: r#"{"venue": "harbor-table", "tables": ["T2"], "date_time": "2026-11-14T17:00",
                     "duration_minutes": 360, "reason": "Rain"}"#,
    };
    type Output = BlockView;
}

impl Command for BlockTables {
    fn run(self, ctx: &mut WriteContext) -> Result<BlockView> {
        let venue = ctx.lock_named_venue(&self.venue)?;
        inputs::required(self.tables.first(), "tables")?;
        let at = inputs::local_time(&venue, self.date_time)?;
        let (rid, day, minutes) = (venue.rid, at.date(), self.duration_minutes);
        let (tables, reason) = (self.tables.0, self.reason.0);
        let mut block =
            Block { id: BlockId(0), rid, day, at, minutes, tables, reason, closure: None };
        for day in [-1, 0, 1].map(|n| day.plus(n)) {
            take_back_withheld_offers(ctx, &venue, day)?;
            let moves =
                ctx.service(rid, day)?.clear_for(&block, &ctx.solver).map_err(|refusal| {
                    match refusal {
                        Refusal::Invalid(invalid) => invalid.into(),
                        Refusal::TablesTaken(ids) => tables_taken(&ids),
                        other => Error::internal(format!("a block was refused as {other:?}")),
                    }
                })?;
            ctx.record_moves(rid, day, &moves)?;
        }
        block.id = blocks::insert(ctx.tx, &block)?;
        ctx.set_entry(rid, day, EntryId::Block(block.id), Some(Entry::block(&venue, &block)))?;
        ctx.audit.subject = Some(format!("block {}", block.id));
        Ok(block.into())
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UnblockTables {
    pub venue: VenueRef,
    pub block_id: BlockId,
}

impl Operation for UnblockTables {
    const SPEC: Spec = Spec {
        name: "unblock_tables",
        description: "End a block, so that its tables can be booked again. After close_area, the \
                      parties that chose the area go back to it, and are told.",
        access: Access::Host,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"venue": "harbor-table", "block_id": 1}"#,
    };
    type Output = BlockView;
}

impl Command for UnblockTables {
    fn run(self, ctx: &mut WriteContext) -> Result<BlockView> {
        let venue = ctx.lock_named_venue(&self.venue)?;
        let rid = venue.rid;
        let block = blocks::delete(ctx.tx, rid, self.block_id)?;
        let block = block.ok_or_else(|| Error::not_found("block"))?;
        // A block may reach into the services on either side, whose waiting parties get its room.
        for day in [-1, 0, 1].map(|n| block.day.plus(n)) {
            ctx.set_entry(rid, day, EntryId::Block(block.id), None)?;
        }
        block
            .closure
            .iter()
            .try_for_each(|closure| return_to_area(ctx, &venue, block.day, closure))?;
        ctx.audit.subject = Some(format!("block {}", block.id));
        Ok(block.into())
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListBlocks {
    pub venue: VenueRef,
    /// The date on which they start.
    pub date: Day,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct BlockList {
    pub blocks: Vec<BlockView>,
}

impl Operation for ListBlocks {
    const SPEC: Spec = Spec {
        name: "list_blocks",
        description: "List all of a day's blocked tables.",
        access: Access::Host,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"venue": "harbor-table", "date": "2026-11-14"}"#,
    };
    type Output = BlockList;
}

impl Query for ListBlocks {
    fn run(&self, reader: &mut Reader) -> Result<BlockList> {
        let rid = reader.own_venue(&self.venue)?.rid;
        let mut blocks = reader.read(|tx| blocks::list(tx, rid, self.date..=self.date))?;
        blocks.sort_by_key(|block| (block.at.minutes_into(self.date), block.id));
        Ok(BlockList { blocks: blocks.into_iter().map(BlockView::from).collect() })
    }
}
