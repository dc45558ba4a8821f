// The half of a Submission that writes.

#include "views/drafts/draftsession.h"
#include "views/drafts/manifests.h"
#include "views/drafts/submissionparts.h"

namespace claimboard::views {

namespace {

/// How often an update is tried on an object whose other fields keep changing.
constexpr int updateAttempts = 8;
constexpr std::chrono::seconds deletionPatience(30);
constexpr std::chrono::milliseconds deletionPoll(200);

} // namespace

void Submission::commit()
{
    m_position = 0;
    // A disk that fails stops only a replacement, which needs it.
    [[maybe_unused]] const Result<> saved = m_session.save();
    commitStep();
}

void Submission::commitStep()
{
    if (m_position == m_steps.size()) {
        m_session.discard();
        emit committed();
        return;
    }
    switch (step().action) {
    case Step::Action::Create:
        return commitCreation();
    case Step::Action::Update:
        return commitUpdate(updateAttempts);
    case Step::Action::Replace:
        return commitReplacement(updateAttempts);
    case Step::Action::Keep:
        return passWrite(cluster::Written{step().live});
    }
}

void Submission::commitCreation()
{
    send(WriteVerb::Create, creatablePart(step().wanted), false,
         [this](const WriteAnswer& answer) { passWrite(answer); });
}

void Submission::commitUpdate(int attemptsLeft)
{
    send(WriteVerb::Replace, updateBodyOf(step()), false, [this, attemptsLeft](const WriteAnswer& answer) {
        if (!failedWith(answer, Error::Category::Conflict) || attemptsLeft == 1) {
            passWrite(answer);
            return;
        }
        catchUp(
            step().live, [this, attemptsLeft] { commitUpdate(attemptsLeft - 1); },
            [this, answer] { passWrite(answer); });
    });
}

void Submission::commitReplacement(int attemptsLeft)
{
    const auto deleteOld = [this, attemptsLeft] {
        if (refuseIfInUse())
            return;
        if (const Result<> kept = m_session.keepReplaced(step().live); !kept) {
            refuse({.category = Error::Category::Storage,
                    .message = tr("Nothing was deleted, because the old object could not be put on disk first."),
                    .nextStep = kept.error().toString()});
            return;
        }
        // Tied to the version that was found free, since the scheduler may allocate it at any moment.
        send(WriteVerb::Delete, step().live, false, [this, attemptsLeft](const WriteAnswer& answer) {
            if (answer || failedWith(answer, Error::Category::NotFound))
                return awaitDeletion(QDeadlineTimer(deletionPatience));
            // Only after a lost answer or a fault of the server can it be gone all the same.
            if (!failedWith(answer, Error::Category::Unreachable) && !failedWith(answer, Error::Category::Server))
                m_session.forgetReplaced(step().entry.ref);
            if (failedWith(answer, Error::Category::Conflict) && attemptsLeft > 1)
                return commitReplacement(attemptsLeft - 1);
            refuse(answer.error());
        });
    };
    catchUp(step().live, deleteOld, [this] { commitCreation(); });
}

void Submission::awaitDeletion(const QDeadlineTimer& deadline)
{
    m_session.cluster().fetch(step().entry.ref, this, [this, deadline](const Result<Value>& live) {
        if (failedWith(live, Error::Category::NotFound) || (live && !hasSameUid(*live, step().live))) {
            commitCreation();
        } else if (deadline.hasExpired()) {
            refuse(!live ? live.error()
                         : Error{.category = Error::Category::Conflict,
                                 .message = tr("The old %1 is still being deleted.").arg(describe(step().entry.ref)),
                                 .nextStep = tr("A finalizer holds it. Submit again once it is gone.")});
        } else {
            QTimer::singleShot(deletionPoll, this, [this, deadline] { awaitDeletion(deadline); });
        }
    });
}

void Submission::passWrite(const WriteAnswer& answer)
{
    if (!answer) {
        Error error = answer.error();
        if (m_position > 0) {
            error.causes.push_back({.message = tr("The %n object(s) before it (was|were) written, and will not be "
                                                  "sent again.",
                                                  nullptr, static_cast<int>(m_position)),
                                    .severity = Problem::Severity::Warning});
        }
        refuse(std::move(error));
        return;
    }
    DraftEntry& entry = step().entry;
    if (entry.ref.name.empty())
        entry.ref.name = answer->object["metadata"]["name"].string();
    if (!answer->object.isNull())
        step().outcome = editablePart(answer->object);
    // What the server has added counts as another's change, so that sending the draft again keeps it.
    m_session.setBase(entry.document.value);
    m_session.forgetReplaced(entry.ref);
    ++m_position;
    commitStep();
}

} // namespace claimboard::views
