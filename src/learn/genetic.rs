//! A genetic algorithm: breed boards from the fittest, by one crossover and perhaps one mutation each.

use super::local::{FullBoard, Improver, Knob, Tuning};
use super::search::{Counters, Detail, Event, Member, Parameter, Population};
use crate::solver::Random;

/// The fittest go on unchanged.
const KEPT: usize = 2;
const MOST_GENERATIONS: u32 = 1000;

#[derive(Clone)]
pub(super) struct Genetic {
    /// The fittest first.
    members: Vec<Member>,
    children: Vec<Member>,
    /// The board that the last step was about.
    shown: FullBoard,
    stage: Stage,
    generation: u32,
    mutation_percent: usize,
}

/// How far the present child has come.
#[derive(Clone, Copy)]
enum Stage {
    None,
    Selected([usize; 2]),
    Crossed([usize; 2], u32),
    Done([usize; 2], u32),
}

fn member(board: &FullBoard) -> Member {
    let side = board.size.get();
    Member { columns: board.columns.clone(), fitness: side * (side - 1) / 2 - board.cost }
}

impl Genetic {
    pub fn parameter(tuning: Tuning) -> Parameter {
        Parameter::Breeding {
            members: tuning.get(Knob::Population) as usize,
            kept: KEPT,
            mutation_percent: tuning.get(Knob::Mutation) as usize,
            generations: MOST_GENERATIONS,
        }
    }

    fn show(&mut self, index: usize) {
        self.shown = FullBoard::of(self.shown.size, self.members[index].columns.iter().copied());
    }

    /// The children, with the fittest of their parents' generation, become the population.
    fn succeed(&mut self) {
        self.members.truncate(KEPT);
        // Children come first among equals, so that the population can drift across a plateau.
        self.members.splice(0..0, self.children.drain(..));
        self.members.sort_by_key(|member| std::cmp::Reverse(member.fitness));
        self.stage = Stage::None;
    }

    /// One of the fitter half, with a chance in proportion to its fitness.
    fn parent(&self, other_than: Option<usize>, random: &mut Random) -> usize {
        let candidates = || (0..self.members.len() / 2).filter(|&index| Some(index) != other_than);
        let weight = |index: usize| self.members[index].fitness.max(1) as usize;
        let mut ticket = random.below(candidates().map(weight).sum());
        for index in candidates() {
            if ticket < weight(index) {
                return index;
            }
            ticket -= weight(index);
        }
        0
    }

    fn select(&mut self, random: &mut Random) -> Event {
        let first = self.parent(None, random);
        let parents = [first, self.parent(Some(first), random)];
        self.show(first);
        self.stage = Stage::Selected(parents);
        Event::Select(parents)
    }

    fn cross(&mut self, parents: [usize; 2], random: &mut Random) -> Event {
        let cut = 1 + random.below(self.shown.size.as_usize() - 1);
        let [first, second] = parents.map(|index| &self.members[index].columns);
        self.shown = FullBoard::of(self.shown.size, first[..cut].iter().chain(&second[cut..]).copied());
        self.stage = Stage::Crossed(parents, cut as u32);
        Event::Cross(cut as u32)
    }

    fn mutate(&mut self, random: &mut Random) -> Event {
        let moved = (random.below(100) < self.mutation_percent).then(|| {
            let to = self.shown.random_move(random);
            let from = self.shown.queen(to.row);
            self.shown.move_to(to);
            [from, to]
        });
        self.children.push(member(&self.shown));
        Event::Mutate(moved)
    }
}

impl Improver for Genetic {
    /// `board` is one member of the first generation, and the others are random.
    fn new(board: FullBoard, tuning: Tuning, random: &mut Random) -> Self {
        let mut children = vec![member(&board)];
        children.extend((1..tuning.get(Knob::Population)).map(|_| member(&FullBoard::random(board.size, random))));
        let mut genetic = Self {
            members: Vec::new(),
            children,
            shown: board,
            stage: Stage::None,
            generation: 0,
            mutation_percent: tuning.get(Knob::Mutation) as usize,
        };
        genetic.succeed();
        genetic.show(0);
        genetic
    }

    fn evaluated_at_start(&self) -> u64 {
        self.members.len() as u64
    }

    fn step(&mut self, random: &mut Random, counters: &mut Counters) -> Event {
        match self.stage {
            Stage::Selected(parents) => self.cross(parents, random),
            Stage::Crossed(parents, cut) => {
                self.stage = Stage::Done(parents, cut);
                counters.evaluated += 1;
                self.mutate(random)
            }
            _ if self.generation == MOST_GENERATIONS => Event::OutOfSteps,
            _ if self.children.len() + KEPT < self.members.len() => self.select(random),
            _ => {
                self.succeed();
                self.show(0);
                self.generation += 1;
                counters.moves += 1;
                Event::Generation
            }
        }
    }

    fn board(&self) -> &FullBoard {
        &self.shown
    }

    fn detail(&self) -> Detail {
        let (parents, cut) = match self.stage {
            Stage::None => (None, None),
            Stage::Selected(parents) => (Some(parents), None),
            Stage::Crossed(parents, cut) | Stage::Done(parents, cut) => (Some(parents), Some(cut)),
        };
        Detail::Population(Population { members: self.members.clone(), parents, cut })
    }
}
