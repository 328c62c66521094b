//! Trying every supposition in a position, and keeping the shortest chains.
//!
//! A chain's *length* is the number of facts that each of its branches rests on, added up, plus the
//! length of each chain within it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow::Continue;

use arrayvec::ArrayVec;

use super::prover::Prover;
use super::trace::{Cause, Entry, FactSet, Trace};
use super::web::{Fact, Id, Need, Web};
use super::{Lemma, Method, Stoppable, Tier};
use crate::model::board::{Candidate, CandidateSet, CellSet};
use crate::model::engine::techniques::{Flow, GO_ON};
use crate::model::engine::{Conclusion, Position};

/// What a survey is after.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// The shortest chains of all.
    Simplest,
    /// The simplest chain for each conclusion.
    Each,
}

/// The suppositions of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// This one, which forces a contradiction.
    Refuted(Fact),
    /// That this candidate is true, and that it is false.
    BothWays(Id),
    /// Each candidate for this need.
    Cases(Need),
}

/// A chain, in brief: enough to rank it, apply it, and find it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub(super) split: Split,
    pub(super) fact: Fact,
    candidate: Candidate,
    /// See the top of this file.
    pub length: usize,
    /// How many findings came before it.
    serial: usize,
}

/// One position's traces, each made when first needed, and the best that they have shown.
pub(super) struct Survey<'a> {
    pub position: &'a Position,
    pub tier: &'a Tier<'a>,
    pub web: Web,
    goal: Goal,
    traces: Vec<Option<Trace>>,
    /// For each fact.
    best: Vec<Option<Finding>>,
    /// The length past which no chain is of use, whatever it shows.
    pub longest_of_use: usize,
    serial: usize,
}

/// A trace, and the fact in it that a chain is after.
pub(super) type Branch<'a> = (&'a Trace, Entry);

impl Split {
    fn method(self) -> Method {
        match self {
            Self::Refuted(_) => Method::Contradiction,
            Self::BothWays(_) => Method::Double,
            Self::Cases(need) => need.house().map_or(Method::Cell, |_| Method::Region),
        }
    }

    pub(super) fn suppositions(self, web: &Web) -> ArrayVec<Fact, 9> {
        match self {
            Self::Refuted(fact) => [fact].into_iter().collect(),
            Self::BothWays(id) => {
                [true, false].map(|holds| Fact::new(id, holds)).into_iter().collect()
            }
            Self::Cases(need) => web.members(need).iter().map(|&id| Fact::new(id, true)).collect(),
        }
    }
}

impl Finding {
    pub fn conclusion(self) -> Conclusion {
        let Candidate { cell, digit } = self.candidate;
        if self.fact.holds() {
            Conclusion::Place(self.candidate)
        } else {
            Conclusion::removing(digit, CellSet::only(cell))
        }
    }

    fn rank(self) -> (usize, Method, usize) {
        (self.length, self.split.method(), self.serial)
    }
}

impl<'a> Survey<'a> {
    pub fn new(position: &'a Position, tier: &'a Tier, goal: Goal) -> Self {
        let web = Web::new(position, tier.rules);
        let facts = 2 * web.size();
        let traces = std::iter::repeat_with(|| None).take(facts).collect();
        let best = vec![None; facts];
        Self { position, tier, web, goal, traces, best, longest_of_use: usize::MAX, serial: 0 }
    }

    /// The position once the first `fallen` false candidates of `trace` are struck out.
    pub fn position_after(&self, trace: &Trace, fallen: usize) -> Position {
        let mut position = self.position.clone();
        for entry in &trace.entries(false)[..fallen] {
            position.remove(self.web.candidate(entry.fact.id()));
        }
        position
    }

    /// Makes the traces that `split` needs.
    pub fn prepare(&mut self, split: Split, prover: &mut Prover) -> Flow {
        for supposition in split.suppositions(&self.web) {
            if self.traces[supposition.index()].is_none() {
                self.traces[supposition.index()] = Some(prover.trace(self, supposition)?);
            }
        }
        GO_ON
    }

    /// The branches by which `split`, once prepared, shows `fact`.
    pub fn branches(&self, split: Split, fact: Fact) -> Option<ArrayVec<Branch<'_>, 9>> {
        let mut traces = self.traces_of(split).into_iter();
        if let Split::Refuted(_) = split {
            let trace = traces.next()?;
            return Some(trace.contradiction()?.map(|entry| (trace, entry)).into_iter().collect());
        }
        traces.map(|trace| Some((trace, trace.get(fact)?))).collect()
    }

    pub fn into_traces(self) -> impl Iterator<Item = Trace> + use<> {
        self.traces.into_iter().flatten()
    }

    fn traces_of(&self, split: Split) -> ArrayVec<&Trace, 9> {
        split.suppositions(&self.web).iter().flat_map(|fact| &self.traces[fact.index()]).collect()
    }

    /// Tries every split of the tier, and gives the findings simplest first.
    pub fn run(&mut self, prover: &mut Prover) -> Stoppable<Vec<Finding>> {
        for id in self.web.ids() {
            for split in self.splits_at(id) {
                self.prepare(split, prover)?;
                self.examine(split);
            }
        }
        let mut findings: Vec<Finding> = self.best.iter().flatten().copied().collect();
        findings.retain(|finding| finding.length <= self.longest_of_use);
        findings.sort_by_key(|finding| finding.rank());
        Continue(findings)
    }

    /// The splits that the tier tries at a candidate. Each split belongs to one candidate.
    fn splits_at(&self, id: Id) -> ArrayVec<Split, 7> {
        let [cell, houses @ ..] = self.web.needs(id);
        let (in_cell, mut splits) = (self.web.members(cell), ArrayVec::new());
        if in_cell.len() < self.tier.fewest_candidates {
            return splits;
        }
        splits.push(Split::Refuted(Fact::new(id, true)));
        splits.extend(self.tier.supposes_false.then_some(Split::Refuted(Fact::new(id, false))));
        // In a cell of two, both ways are its two cases.
        splits.extend((in_cell.len() > 2).then_some(Split::BothWays(id)));
        let starts_here =
            |&need: &Need| matches!(self.web.members(need), [first, _, ..] if *first == id);
        splits.extend(houses.into_iter().filter(starts_here).map(Split::Cases));
        splits.extend((in_cell.last() == Some(&id)).then_some(Split::Cases(cell)));
        splits.retain(|split| self.tier.methods.contains(&split.method()));
        splits
    }

    /// Keeps whatever `split` shows by a simpler chain than any so far.
    fn examine(&mut self, split: Split) {
        if let Split::Refuted(supposition) = split {
            return self.consider(split, !supposition);
        }
        let traces = self.traces_of(split);
        let entries = [true, false].into_iter().flat_map(|holds| traces[0].entries(holds));
        let is_common = |&fact: &Fact| traces[1..].iter().all(|trace| trace.get(fact).is_some());
        let common: ArrayVec<Fact, { Candidate::COUNT }> =
            entries.map(|entry| entry.fact).filter(is_common).collect();
        drop(traces);
        common.iter().for_each(|&fact| self.consider(split, fact));
    }

    fn consider(&mut self, split: Split, fact: Fact) {
        let Some(branches) = self.branches(split, fact) else { return };
        let at_least: usize = branches.iter().map(|(_, entry)| usize::from(entry.depth)).sum();
        let best = self.best[fact.index()];
        if at_least > best.map_or(usize::MAX, |best| best.length).min(self.longest_of_use) {
            return;
        }
        let (length, candidate) = (self.length(&branches), self.web.candidate(fact.id()));
        drop(branches);
        self.serial += 1;
        let finding = Finding { split, fact, candidate, length, serial: self.serial };

        if best.is_none_or(|best| finding.rank() < best.rank()) {
            self.best[fact.index()] = Some(finding);
        }
        if self.goal == Goal::Simplest {
            self.longest_of_use = self.longest_of_use.min(length);
        }
    }

    fn length(&self, branches: &[Branch]) -> usize {
        let (mut length, mut counted) = (0, Vec::new());
        for &(trace, last) in branches {
            trace.visit(&self.web, last, &mut FactSet::default(), &mut |entry| {
                length += 1;
                if let Cause::Detour(number) = entry.cause {
                    let lemma = &trace.detours[usize::from(number)].lemma;
                    if !counted.contains(&lemma.fingerprint) {
                        counted.push(lemma.fingerprint);
                        length += lemma.length;
                    }
                }
            });
        }
        length
    }

    /// `finding`, for use within another chain.
    pub fn lemma(&self, finding: Finding) -> Lemma {
        let (mut premises, mut hasher) = (CandidateSet::EMPTY, DefaultHasher::new());
        if let Split::Cases(need) = finding.split {
            premises = need.claim().candidates();
        }
        for (trace, last) in self.branches(finding.split, finding.fact).into_iter().flatten() {
            trace.visit(&self.web, last, &mut FactSet::default(), &mut |entry| {
                (self.web.candidate(entry.fact.id()), entry.fact.holds()).hash(&mut hasher);
                match entry.cause {
                    Cause::Last(need) => premises |= need.claim().candidates(),
                    Cause::Detour(number) => {
                        premises |= trace.detours[usize::from(number)].lemma.premises
                    }
                    Cause::Supposed | Cause::Rival(_) => {}
                }
            });
        }
        let removes = self.position.removed_by(&finding.conclusion());
        Lemma { removes, premises, length: finding.length, fingerprint: hasher.finish() }
    }
}
