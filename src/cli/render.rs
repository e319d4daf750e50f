use std::path::PathBuf;

use anyhow::{Context, Result};
use nqueens::Size;

use super::input::{BoardArguments, Given};
use super::status::Status;
use crate::picture::{Attacks, Drawing, Picture, RegionMap};

#[derive(clap::Args)]
pub struct Render {
    #[command(flatten)]
    board: BoardArguments,
    /// The picture to write; its name ends in .svg or .png
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Render {
    pub fn run(self) -> Result<Status> {
        let drawing = match self.board.board()? {
            Given::Classic(position) => {
                position.size().within(Size::MAX_DRAWN, "drawing")?;
                Drawing::of(&Picture::plain(&position, &Attacks::of(&position, None)))
            }
            Given::Regions(board) => {
                let attacks = Attacks::of(board.position(), board.regions());
                let map = board.regions().map(RegionMap::of);
                Drawing::of(&Picture { regions: map.as_ref(), ..Picture::plain(board.position(), &attacks) })
            }
        };
        drawing.save(&self.output).with_context(|| format!("cannot write {}", self.output.display()))?;
        Ok(Status::Yes)
    }
}
