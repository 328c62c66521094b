//! Making traces, with the help of a tier's aids. An aid may be a survey, which needs traces again.

use std::ops::ControlFlow::Continue;

use super::survey::{Finding, Goal, Survey};
use super::trace::{Detour, Trace, Tracer};
use super::web::{Fact, Id};
use super::{Aid, Lemma, Stoppable, Tier};
use crate::model::engine::Position;
use crate::model::engine::techniques::{Flow, GO_ON};

/// Surveys positions.
pub struct Prover<'a> {
    pub spares: &'a mut Spares,
    /// Asked often during the slow tiers, whether to go on.
    pub watch: &'a dyn Fn() -> Flow,
}

/// The memory of traces that have served, for the next ones to use.
#[derive(Default)]
pub struct Spares(Vec<Trace>);

impl Spares {
    /// A prover that is never called off.
    pub fn prover(&mut self) -> Prover<'_> {
        Prover { spares: self, watch: &|| GO_ON }
    }
}

impl Prover<'_> {
    /// The chains that `goal` asks for, simplest first.
    pub fn findings(
        &mut self,
        position: &Position,
        tier: &Tier,
        goal: Goal,
    ) -> Stoppable<Vec<Finding>> {
        let mut survey = Survey::new(position, tier, goal);
        let findings = survey.run(self)?;
        self.recycle(survey);
        Continue(findings)
    }

    fn recycle(&mut self, survey: Survey) {
        self.spares.0.extend(survey.into_traces());
    }

    /// Follows `supposition`, calling on the tier's aids whenever it runs dry.
    pub(super) fn trace(&mut self, survey: &Survey, supposition: Fact) -> Stoppable<Trace> {
        let Survey { position, tier, web, .. } = survey;
        let mut tracer =
            Tracer::new(web, tier.rules, supposition, self.spares.0.pop().unwrap_or_default());
        // An aid can build on shallow facts, but is only tried once the deep ones are followed too.
        let deepest = if tier.aids.is_empty() { survey.longest_of_use } else { usize::MAX };
        while tracer.run(deepest) && !tier.aids.is_empty() {
            (self.watch)()?;
            let fallen = tracer.trace.entries(false).len();
            let now = survey.position_after(&tracer.trace, fallen);
            let gone = *position.all_candidates() - *now.all_candidates();
            for (number, &aid) in tier.aids.iter().enumerate() {
                self.consult(aid, &now, &mut |lemma, finding| {
                    let parents: Vec<Id> = web.ids_of(&(lemma.premises & gone)).collect();
                    if !parents.is_empty() {
                        tracer.take(Detour { lemma, parents, source: (number, finding), fallen });
                    }
                })?;
                if tracer.trace.entries(false).len() > fallen {
                    break;
                }
            }
            if tracer.trace.entries(false).len() == fallen {
                break;
            }
        }
        Continue(tracer.trace)
    }

    fn consult(
        &mut self,
        aid: Aid,
        now: &Position,
        offer: &mut dyn FnMut(Lemma, Option<Finding>),
    ) -> Flow {
        let mut offer_plain = |lemma| {
            offer(lemma, None);
            GO_ON
        };
        match aid {
            Aid::Lemmas(find) => find(now, &mut |&lemma| offer_plain(lemma)),
            Aid::Patterns(find) => find(now, &mut |pattern| {
                let (removes, premises) = (pattern.conclusion().candidates(), pattern.premises());
                // With no length to count, it need not be told from others.
                offer_plain(Lemma { removes, premises, length: 0, fingerprint: 0 })
            }),
            Aid::Chains(tier) => {
                let mut survey = Survey::new(now, tier, Goal::Each);
                for finding in survey.run(self)? {
                    offer(survey.lemma(finding), Some(finding));
                }
                self.recycle(survey);
                GO_ON
            }
        }
    }
}
