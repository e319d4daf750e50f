//! `nqueens render`: draws a board as SVG, PNG or PDF.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result};
use nqueens::Size;

use super::input::BoardArguments;
use super::terminal::Status;
use crate::picture::{self, Attacks, Drawing, Picture, RegionMap};

#[derive(clap::Args)]
pub struct RenderCommand {
    #[command(flatten)]
    board: BoardArguments,
    /// The picture to write; its name ends in .pdf, .svg or .png
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl RenderCommand {
    pub fn run(self) -> Result<Status> {
        let board = self.board.board()?;
        board.size().check_limit(Size::MAX_DRAWN, "drawing")?;
        let attacks = Attacks::new(&board);
        let map = RegionMap::from_rules(board.rules());
        let mut position = board.position().clone();
        let mut marks = BTreeSet::new();
        // On a region board, an `x` is a player's mark and not a blocked square.
        if map.is_some() {
            for &square in board.position().blocked() {
                marks.insert(square);
                position.clear(square);
            }
        }
        let picture = Picture { regions: map.as_ref(), marks: &marks, ..Picture::plain(&position, &attacks) };
        let drawing = Drawing::from_picture(&picture);
        picture::save(&[drawing], &self.output).with_context(|| format!("cannot write {}", self.output.display()))?;
        Ok(Status::Yes)
    }
}
