#include "diagnosis/requestfixes.h"

#include "api/similarnames.h"
#include "diagnosis/devicetroubles.h"
#include "diagnosis/funnels.h"
#include "diagnosis/nearmisses.h"
#include "scheduler/devicefilter.h"
#include "scheduler/shortfall.h"
#include "scheduler/wording.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// Tries changes to the one alternative that is at fault.
class AlternativeTrial
{
public:
    AlternativeTrial(Trial& trial, const Reason& reason, const Candidates& candidates, int choice)
        : m_trial(trial)
        , m_reason(reason)
        , m_candidates(candidates)
        , m_index(choice)
        , m_choice(candidates.plan().choices[choice])
        , m_snapshot(*trial.report().judgedOn)
    {
    }

    void askForFewer()
    {
        const std::int64_t asked = m_choice.ask->wantsAll ? 0 : m_choice.ask->count;
        int most = ChoiceTally(m_candidates, m_index).withCapacity;
        for (const NodeAnswer& node : m_trial.report().nodes.distinct())
            most = std::max(most, node.outcome->freeMatches);
        for (auto count = std::min<std::int64_t>({asked - 1, most, api::maxDevicesPerClaim}); count > 0; --count) {
            if (change(Phrase(QT_TRANSLATE_N_NOOP("Phrase", "Ask for %n device(s) in request %1"), m_choice.name)
                           .withCount(count),
                       [&](api::Alternative& ask) { ask.count = count; }))
                return;
        }
    }

    void tolerate()
    {
        std::vector<std::string> keys;
        std::vector<api::Toleration> tolerations = m_choice.ask->tolerations;
        for (const int offer : m_candidates.stopsOf(m_index)) {
            for (const api::Taint& taint : m_candidates.devices().offers[offer].taints) {
                if (api::isBlockedBy(taint, tolerations)) {
                    keys.push_back(taint.key.string());
                    tolerations.push_back({taint.key, true, {}, taint.effect});
                }
            }
        }
        change(Phrase(QT_TRANSLATE_NOOP("Phrase", "Tolerate the device taint %1 in request %2"), listOf(keys),
                      m_choice.name),
               [&](api::Alternative& ask) { ask.tolerations = tolerations; });
    }

    void correctValue()
    {
        const std::optional<ClauseMiss> miss = findClauseMiss(m_trial.state(), *m_choice.ask);
        if (!miss || miss->correctedClause.empty())
            return;
        std::vector<std::string> corrected = clauses();
        std::ranges::replace(corrected, miss->clause, miss->correctedClause);
        changeClauses(
            Phrase(QT_TRANSLATE_NOOP("Phrase", "Select %1 \"%2\""), api::bareName(miss->key), miss->meantValue),
            corrected);
    }

    void dropClause()
    {
        constexpr std::size_t mostTried = 8;
        const std::vector<std::string> all = clauses();
        for (std::size_t index = 0; index < std::min(all.size(), mostTried); ++index) {
            std::vector<std::string> fewer = all;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
            changeClauses(Phrase(QT_TRANSLATE_NOOP("Phrase", "Drop the condition %1 from request %2"),
                                 describeClause(all[index]), m_choice.name),
                          fewer);
        }
    }

    void guardMissingKey()
    {
        for (const int offer : m_candidates.stopsOf(m_index)) {
            const cel::Outcome* failure = m_candidates.at(m_index, offer).failure;
            if (const std::optional<KeyMiss> miss =
                    failure ? findKeyMiss(m_snapshot, *m_choice.ask, failure->missingKey) : std::nullopt) {
                change(Phrase(QT_TRANSLATE_NOOP("Phrase", "Guard the selector with %1"), miss->guard),
                       [&](api::Alternative& ask) { ask.selectors.insert(ask.selectors.begin(), miss->guard); });
                return;
            }
        }
    }

private:
    std::vector<std::string> clauses() const
    {
        SelectorCache selectors(m_snapshot.release());
        return clausesOf(*m_choice.ask, selectors);
    }

    bool change(Phrase summary, const std::function<void(api::Alternative&)>& edit)
    {
        return m_trial.changeClaim(std::move(summary), m_reason.claim, [&](api::ClaimSpec& spec) {
            edit(spec.requests.edit()[m_choice.request].alternatives[m_choice.rank]);
        });
    }

    void changeClauses(Phrase summary, const std::vector<std::string>& replacement)
    {
        change(std::move(summary), [&](api::Alternative& ask) { ask.selectors = replacement; });
    }

    Trial& m_trial;
    const Reason& m_reason;
    const Candidates& m_candidates;
    int m_index;
    const Choice& m_choice;
    const api::Snapshot& m_snapshot;
};

void tryMeantClass(Trial& trial, const Reason& reason)
{
    const api::ObjectRef& missing = reason.subjects.front();
    const std::optional<std::string> meant = api::similarName(*trial.report().judgedOn, missing);
    if (!meant)
        return;
    trial.changeClaim(Phrase(QT_TRANSLATE_NOOP("Phrase", "Use %1 in place of %2"), *meant, missing.name), reason.claim,
                      [&](api::ClaimSpec& spec) {
                          for (api::Request& request : spec.requests.edit()) {
                              for (api::Alternative& ask : request.alternatives)
                                  ask.className =
                                      ask.className == std::string_view(missing.name) ? Atom(*meant) : ask.className;
                          }
                      });
}

/// A server refuses a derived attribute that no constraint reads.
void dropUnusedDerivations(api::ClaimSpec& spec)
{
    for (api::Request& request : spec.requests.edit()) {
        for (api::Alternative& ask : request.alternatives) {
            std::erase_if(ask.derivedAttributes, [&](const api::DerivedAttribute& derived) {
                return std::ranges::count(spec.constraints, derived.name, &api::Constraint::attribute) == 0;
            });
        }
    }
}

void tryDroppingConstraints(Trial& trial, int claim)
{
    const std::vector<api::Constraint>& constraints = trial.podInfo().claims[claim].spec->constraints;
    for (std::ptrdiff_t index = 0; index < std::ssize(constraints); ++index) {
        trial.changeClaim(
            Phrase(QT_TRANSLATE_NOOP("Phrase", "Drop the constraint on %1"), constraints[index].attribute), claim,
            [&](api::ClaimSpec& spec) {
                std::vector<api::Constraint>& kept = spec.constraints.edit();
                kept.erase(kept.begin() + index);
                dropUnusedDerivations(spec);
            });
    }
}

void tryOnAlternative(AlternativeTrial&& alternative, ReasonCode code)
{
    if (code == ReasonCode::SelectorError) {
        alternative.guardMissingKey();
        alternative.dropClause();
        return;
    }
    if (code == ReasonCode::SelectorMatchesNothing)
        alternative.correctValue();
    else if (code == ReasonCode::DeviceTainted)
        alternative.tolerate();
    alternative.askForFewer();
    alternative.dropClause();
}

} // namespace

void tryChangingRequest(Trial& trial, const Reason& reason, Atom node)
{
    // The claim for extended resources stands after the pod's own, and has no spec that a user could change.
    if (reason.claim < 0 || reason.claim >= std::ssize(trial.podInfo().claims))
        return;
    if (reason.code == ReasonCode::ClassNotFound)
        tryMeantClass(trial, reason);
    if (reason.code == ReasonCode::ConstraintUnsatisfied)
        tryDroppingConstraints(trial, reason.claim);
    if (stageOf(reason.code) != Stage::Allocation || node.isEmpty())
        return;

    const DeviceOutcome& outcome = *trial.report().nodes.find(node).value().outcome;
    const int choice =
        outcome.plan->requests.size() == 1 ? std::max(outcome.choiceAtFault, 0) : choiceOf(reason, outcome);
    if (choice < 0)
        return;
    DeviceFilter(trial.podInfo(), trial.state())
        .inspect(*trial.report().judgedOn->findNode(node), [&](const Candidates& candidates) {
            tryOnAlternative(AlternativeTrial(trial, reason, candidates, choice), reason.code);
        });
}

} // namespace claimboard::engine
