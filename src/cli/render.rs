use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result};
use nqueens::Size;

use super::input::BoardArguments;
use super::terminal::Status;
use crate::picture::{self, Attacks, Drawing, Picture, RegionMap};

#[derive(clap::Args)]
pub struct Render {
    #[command(flatten)]
    board: BoardArguments,
    /// The picture to write; its name ends in .pdf, .svg or .png
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Render {
    pub fn run(self) -> Result<Status> {
        let board = self.board.board()?;
        board.size().within(Size::MAX_DRAWN, "drawing")?;
        let (attacks, map) = (Attacks::of(&board), RegionMap::of(board.rules()));
        // On a region board, an `x` is a player's mark.
        let marks = board.position().blocked().iter().copied().filter(|_| map.is_some()).collect::<BTreeSet<_>>();
        let mut position = board.position().clone();
        for &mark in &marks {
            position.clear(mark);
        }
        let drawing =
            Drawing::of(&Picture { regions: map.as_ref(), marks: &marks, ..Picture::plain(&position, &attacks) });
        picture::save(&[drawing], &self.output).with_context(|| format!("cannot write {}", self.output.display()))?;
        Ok(Status::Yes)
    }
}
