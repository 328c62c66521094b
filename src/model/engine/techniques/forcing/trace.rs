//! Following one supposition.
//!
//! A true candidate makes its rivals false, and a false one may leave a need with one candidate,
//! which is then true. Facts are followed up first come, first served, true ones before false ones,
//! and each keeps the cause by which it was first reached.

use super::survey::Finding;
use super::web::{Fact, Id, Need, Tallies, Web};
use super::{Lemma, Rules};
use crate::model::board::Candidate;

/// Why a fact holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Supposed,
    /// This rival is true.
    Rival(Id),
    /// Every other candidate for this need is false.
    Last(Need),
    /// The detour with this number shows it.
    Detour(u16),
}

/// A fact, as it was reached.
#[derive(Clone, Copy)]
pub struct Entry {
    pub fact: Fact,
    pub cause: Cause,
    /// How many facts lead to it in one line, itself included. It rests on at least so many.
    pub depth: u16,
}

/// A lemma that a trace has drawn on.
pub struct Detour {
    pub lemma: Lemma,
    /// The false candidates of the trace that it rests on.
    pub parents: Vec<Id>,
    /// Which of the tier's aids gave it, and by which finding if the aid is a chain.
    pub source: (usize, Option<Finding>),
    /// How many candidates were false by then.
    pub fallen: usize,
}

/// All that one supposition has forced.
#[derive(Default)]
pub struct Trace {
    /// The false facts, and the true ones, in the order reached.
    entries: [Vec<Entry>; 2],
    /// For each fact, its place among the entries counted from 1, or 0.
    places: Vec<u16>,
    /// The fact whose opposite was there already. It ends the trace, and is no part of it.
    pub clash: Option<Entry>,
    pub detours: Vec<Detour>,
}

/// A trace in the making.
pub struct Tracer<'a> {
    web: &'a Web,
    is_dynamic: bool,
    tallies: Tallies,
    /// How many of the false facts, and of the true ones, have been followed up.
    followed: [usize; 2],
    pub trace: Trace,
}

impl Trace {
    /// The true facts or the false ones, in the order reached.
    pub fn entries(&self, holds: bool) -> &[Entry] {
        &self.entries[usize::from(holds)]
    }

    pub fn get(&self, fact: Fact) -> Option<Entry> {
        let place = self.places[fact.index()].checked_sub(1)?;
        Some(self.entries(fact.holds())[usize::from(place)])
    }

    /// The two facts that contradict each other, if the trace came to that.
    pub fn contradiction(&self) -> Option<[Entry; 2]> {
        let clash = self.clash?;
        Some([self.get(!clash.fact)?, clash])
    }

    /// Visits `entry` and all that it rests on, causes first, but for the facts marked as `seen`.
    pub fn visit(
        &self,
        web: &Web,
        entry: Entry,
        seen: &mut FactSet,
        visitor: &mut impl FnMut(Entry),
    ) {
        if !seen.insert(entry.fact) {
            return;
        }
        let (parents, hold) = match &entry.cause {
            Cause::Supposed => (&[][..], false),
            Cause::Rival(id) => (std::slice::from_ref(id), true),
            Cause::Last(need) => (web.members(*need), false),
            Cause::Detour(number) => (&self.detours[usize::from(*number)].parents[..], false),
        };
        for &id in parents.iter().filter(|&&id| id != entry.fact.id()) {
            let parent =
                self.get(Fact::new(id, hold)).expect("a cause is reached before its effect");
            self.visit(web, parent, seen, visitor);
        }
        visitor(entry);
    }

    /// Adds `entry` if it is news, and says whether it contradicts nothing.
    fn record(&mut self, entry: Entry) -> bool {
        if self.places[(!entry.fact).index()] != 0 {
            self.clash = Some(entry);
            return false;
        }
        // Whether it is news is a toss-up that the processor cannot predict, so nothing branches on it.
        let (entries, place) = (
            &mut self.entries[usize::from(entry.fact.holds())],
            &mut self.places[entry.fact.index()],
        );
        let (is_news, count) = (*place == 0, entries.len());
        entries.push(entry);
        entries.truncate(count + usize::from(is_news));
        *place = std::hint::select_unpredictable(is_news, count as u16 + 1, *place);
        true
    }
}

impl<'a> Tracer<'a> {
    /// Starts from `supposition`, reusing the memory of `trace`.
    pub fn new(web: &'a Web, rules: Rules, supposition: Fact, mut trace: Trace) -> Self {
        trace.entries.iter_mut().for_each(Vec::clear);
        trace.places.clear();
        trace.places.resize(2 * web.size(), 0);
        trace.clash = None;
        trace.detours.clear();
        trace.record(Entry { fact: supposition, cause: Cause::Supposed, depth: 1 });
        Self {
            web,
            is_dynamic: rules != Rules::Static,
            tallies: web.tallies,
            followed: [0; 2],
            trace,
        }
    }

    /// Follows up every fact, and says whether it ran out of them. It stops short at a
    /// contradiction, and where all that is left lies deeper than `deepest`.
    pub fn run(&mut self, deepest: usize) -> bool {
        loop {
            while let Some(entry) = self.next(true) {
                if !self.follow_true(entry) {
                    return false;
                }
            }
            let Some(entry) = self.next(false) else { return true };
            if usize::from(entry.depth) >= deepest || !self.follow_false(entry) {
                return false;
            }
        }
    }

    /// Records what `detour` removes, unless all of that is false already.
    pub fn take(&mut self, detour: Detour) {
        let trace = &mut self.trace;
        let cause = Cause::Detour(trace.detours.len() as u16);
        let depths = detour.parents.iter().filter_map(|&id| trace.get(Fact::new(id, false)));
        let depth = 1 + depths.map(|parent| parent.depth).max().unwrap_or(0);
        for id in self.web.ids_of(&detour.lemma.removes) {
            trace.record(Entry { fact: Fact::new(id, false), cause, depth });
        }
        if trace.entries(false).last().is_some_and(|entry| entry.cause == cause) {
            trace.detours.push(detour);
        }
    }

    fn next(&mut self, holds: bool) -> Option<Entry> {
        let followed = &mut self.followed[usize::from(holds)];
        let entry = *self.trace.entries(holds).get(*followed)?;
        *followed += 1;
        Some(entry)
    }

    fn follow_true(&mut self, Entry { fact, depth, .. }: Entry) -> bool {
        let (cause, depth) = (Cause::Rival(fact.id()), depth + 1);
        let mut rivals = self.web.rivals(fact.id()).iter();
        rivals
            .all(|&rival| self.trace.record(Entry { fact: Fact::new(rival, false), cause, depth }))
    }

    fn follow_false(&mut self, Entry { fact, depth, .. }: Entry) -> bool {
        self.web.needs(fact.id()).into_iter().all(|need| {
            let left = self.tallies[need.index()].without(fact.id());
            if self.is_dynamic {
                self.tallies[need.index()] = left;
            }
            left.sole().is_none_or(|last| {
                self.trace.record(Entry {
                    fact: Fact::new(last, true),
                    cause: Cause::Last(need),
                    depth: depth + 1,
                })
            })
        })
    }
}

/// A set of facts.
#[derive(Default)]
pub struct FactSet([u64; (2 * Candidate::COUNT).div_ceil(64)]);

impl FactSet {
    /// Adds `fact`, and says whether it was new.
    fn insert(&mut self, fact: Fact) -> bool {
        let (word, bit) = (&mut self.0[fact.index() / 64], 1 << (fact.index() % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}
