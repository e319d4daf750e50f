//! A genetic algorithm: breed boards from the fittest, by one crossover and perhaps one mutation each.

use super::local::{FullBoard, Knob, LocalSearch, Tuning};
use super::search::{Counters, Detail, Event, Member, Parameter, Population};
use crate::solver::Random;

/// The number of fittest members that join the next generation unchanged.
const ELITE_COUNT: usize = 2;
const MAX_GENERATIONS: u32 = 1000;

#[derive(Clone)]
pub(super) struct Genetic {
    /// The population, the fittest first.
    members: Vec<Member>,
    children: Vec<Member>,
    /// The board that the last step was about.
    shown: FullBoard,
    stage: Stage,
    generation: u32,
    mutation_percent: usize,
}

/// How far the current child has come, with the indices of its parents and the crossover point.
#[derive(Clone, Copy)]
enum Stage {
    None,
    Selected([usize; 2]),
    Crossed([usize; 2], u32),
    Done([usize; 2], u32),
}

fn to_member(board: &FullBoard) -> Member {
    let side = board.size.get();
    Member { columns: board.columns.clone(), fitness: side * (side - 1) / 2 - board.cost }
}

impl Genetic {
    pub fn parameter(tuning: Tuning) -> Parameter {
        Parameter::Breeding {
            members: tuning.get(Knob::Population) as usize,
            kept: ELITE_COUNT,
            mutation_percent: tuning.get(Knob::Mutation) as usize,
            generations: MAX_GENERATIONS,
        }
    }

    fn show(&mut self, index: usize) {
        self.shown = FullBoard::new(self.shown.size, self.members[index].columns.iter().copied());
    }

    /// Replaces the population with the children and the fittest of their parents' generation.
    fn replace_population(&mut self) {
        self.members.truncate(ELITE_COUNT);
        // Children come first among equals, so that the population can drift across a plateau.
        self.members.splice(0..0, self.children.drain(..));
        self.members.sort_by_key(|member| std::cmp::Reverse(member.fitness));
        self.stage = Stage::None;
    }

    /// Picks a member of the fitter half, with a chance in proportion to its fitness.
    fn pick_parent(&self, other_than: Option<usize>, random: &mut Random) -> usize {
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
        let first = self.pick_parent(None, random);
        let parents = [first, self.pick_parent(Some(first), random)];
        self.show(first);
        self.stage = Stage::Selected(parents);
        Event::Select(parents)
    }

    fn cross(&mut self, parents: [usize; 2], random: &mut Random) -> Event {
        let cut = 1 + random.below(self.shown.size.as_usize() - 1);
        let [first, second] = parents.map(|index| &self.members[index].columns);
        self.shown = FullBoard::new(self.shown.size, first[..cut].iter().chain(&second[cut..]).copied());
        self.stage = Stage::Crossed(parents, cut as u32);
        Event::Cross(cut as u32)
    }

    fn mutate(&mut self, random: &mut Random) -> Event {
        let mut moved = None;
        if random.below(100) < self.mutation_percent {
            let to = self.shown.random_move(random);
            moved = Some([self.shown.queen(to.row), to]);
            self.shown.move_to(to);
        }
        self.children.push(to_member(&self.shown));
        Event::Mutate(moved)
    }
}

impl LocalSearch for Genetic {
    /// `board` is one member of the first generation, and the others are random.
    fn new(board: FullBoard, tuning: Tuning, random: &mut Random) -> Self {
        let mut children = vec![to_member(&board)];
        children.extend((1..tuning.get(Knob::Population)).map(|_| to_member(&FullBoard::random(board.size, random))));
        let mut genetic = Self {
            members: Vec::new(),
            children,
            shown: board,
            stage: Stage::None,
            generation: 0,
            mutation_percent: tuning.get(Knob::Mutation) as usize,
        };
        genetic.replace_population();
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
            _ if self.generation == MAX_GENERATIONS => Event::OutOfSteps,
            _ if self.children.len() + ELITE_COUNT < self.members.len() => self.select(random),
            _ => {
                self.replace_population();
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
