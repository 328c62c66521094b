//! A forcing chain in words. Its suppositions are followed again, and only what it rests on is told.

use super::prover::Spares;
use super::survey::{Finding, Goal, Split, Survey};
use super::trace::{Cause, Detour, Entry, FactSet, Trace};
use super::web::Fact;
use super::{Aid, Tier};
use crate::model::board::Candidate;
use crate::model::engine::step::phrases::{confined, limited, so};
use crate::model::engine::techniques::first;
use crate::model::engine::{Claim, Evidence, Link, LinkReason, Position};

pub fn argue(position: &Position, tier: &Tier, finding: Finding) -> Evidence {
    let mut survey = Survey::new(position, tier, Goal::Each);
    let _ = survey.prepare(finding.split, &mut Spares::default().prover());
    let branches =
        survey.branches(finding.split, finding.fact).expect("the same traces show the same");
    let mut teller =
        Teller { survey: &survey, evidence: opening(&survey, finding.split), told: Vec::new() };
    for branches in branches.chunk_by(|(first, _), (second, _)| std::ptr::eq(*first, *second)) {
        let mut seen = FactSet::default();
        teller.told.clear();
        for &(trace, last) in branches {
            trace.visit(&survey.web, last, &mut seen, &mut |entry| teller.tell(trace, entry));
        }
    }
    let closing = match finding.split {
        Split::Refuted(_) => {
            let Candidate { cell, digit } = survey.web.candidate(branches[0].1.fact.id());
            format!("But then {cell} both is and is not {digit}, which cannot be.")
        }
        _ => format!("In every case {}.", survey.web.claim(finding.fact)),
    };
    teller.evidence.say(closing).say(so(finding.conclusion()))
}

fn opening(survey: &Survey, split: Split) -> Evidence {
    let evidence = Evidence::default();
    match split {
        Split::Refuted(_) => evidence,
        Split::BothWays(id) => {
            evidence.say(format!("Either {}, or it is not.", survey.web.claim(Fact::new(id, true))))
        }
        Split::Cases(need) => {
            let members = survey.web.members(need);
            let Candidate { cell, digit } = survey.web.candidate(members[0]);
            match need.house() {
                Some(house) => evidence.within([house]).say(confined(
                    house,
                    digit,
                    survey.position.places_in(house, digit),
                )),
                None => evidence.say(limited(cell, survey.position)),
            }
        }
    }
}

struct Teller<'a> {
    survey: &'a Survey<'a>,
    evidence: Evidence,
    /// The detours of this branch that have been told.
    told: Vec<u16>,
}

impl Teller<'_> {
    fn tell(&mut self, trace: &Trace, Entry { fact, cause, .. }: Entry) {
        let (web, evidence) = (&self.survey.web, std::mem::take(&mut self.evidence));
        let to = web.claim(fact);
        self.evidence = match cause {
            Cause::Supposed => evidence.suppose(to),
            Cause::Rival(id) => evidence.follow(Link {
                from: web.claim(Fact::new(id, true)),
                to,
                reason: LinkReason::WeakLink,
            }),
            Cause::Last(need) => {
                let fallen = (need.claim().candidates() & *self.survey.position.all_candidates())
                    - to.candidates();
                let from = Claim { cells: fallen.cells(), digits: fallen.digits(), holds: false };
                evidence.follow(Link {
                    from,
                    to,
                    reason: need.house().map_or(LinkReason::LastDigit, LinkReason::LastPlace),
                })
            }
            Cause::Detour(number) if self.told.contains(&number) => evidence,
            Cause::Detour(number) => {
                self.told.push(number);
                let aside = self.argue_detour(trace, &trace.detours[usize::from(number)]);
                evidence
                    .say("With all of that still supposed, another argument applies.")
                    .digress(&aside.reason)
            }
        };
    }

    fn argue_detour(&self, trace: &Trace, detour: &Detour) -> Evidence {
        let (now, (aid, finding)) =
            (self.survey.position_after(trace, detour.fallen), detour.source);
        let evidence = match self.survey.tier.aids[aid] {
            Aid::Chains(tier) => finding.map(|finding| argue(&now, tier, finding)),
            Aid::Patterns(find) => first(
                |found| find(&now, found),
                |pattern| {
                    (pattern.premises() == detour.lemma.premises).then(|| pattern.argue(&now))
                },
            ),
            Aid::Lemmas(_) => None,
        };
        evidence.expect("a tier that is put in words has aids that can be")
    }
}
