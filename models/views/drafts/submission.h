#pragma once

#include "cluster/cluster.h"
#include "manifest/patch/patch.h"
#include "views/drafts/analysis.h"

#include <QDeadlineTimer>

namespace claimboard::views {

class DraftSession;

/// What a submission does to one object.
struct Step {
    enum class Action {
        Create,
        Update,
        Replace, ///< Delete, then create, since the spec cannot change.
        Keep,
    };

    DraftEntry entry;
    Action action = Action::Create;
    Value live;    ///< The whole object as the cluster has it, or null.
    Value wanted;  ///< The draft's object, merged with what others have changed since the draft began.
    Value outcome; ///< What the server says that it would leave, or has left.
    QStringList warnings;
};

/// The user and someone else have both changed the same fields.
struct Conflict {
    std::size_t entry = 0;
    api::ObjectRef ref;
    std::vector<MergeConflict> fields;
    Value live;
    /// The changes of both, with one side's where they collide.
    Value preferringMine;
    Value preferringTheirs;
};

struct Refusal {
    /// What the user can be offered besides editing the draft.
    enum class Remedy { None, SaveAsCopy, UpdateExisting };

    Error error; ///< Its causes have their lines in the draft.
    std::size_t entry = 0;
    Remedy remedy = Remedy::None;
};

/// Takes a draft to its cluster in two phases: review() finds out by dry runs what it would do, and commit() does it.
///
/// Its steps, conflicts and refusals have placeholders for the values of Secrets, which appear only in what is sent.
/// Each ends in one signal, and none of them changes the draft's text. For the GUI thread.
class Submission : public QObject
{
    Q_OBJECT

public:
    explicit Submission(DraftSession& session, QObject* parent = nullptr);

    /// What becomes of an entry that names an object of which the draft has no base.
    enum class IfExists { Refuse, Update };

    /// Ends in reviewed(), conflicted() or refused().
    void review(IfExists ifExists = IfExists::Refuse);
    /// Sends the reviewed steps in order, and stops at the first that fails. Those that succeeded become the draft's
    /// bases, so that trying again repeats none. Ends in committed(), conflicted() or refused().
    void commit();

    const std::vector<Step>& steps() const { return m_steps; }
    /// False where it changes nothing, or only creates what the user has just read.
    bool needsSecondLook() const;

signals:
    void reviewed();
    void committed();
    void conflicted(const claimboard::views::Conflict& conflict);
    void refused(const claimboard::views::Refusal& refusal);

private:
    using Continuation = std::function<void()>;

    void reviewStep();
    void reviewCreation();
    void reviewFailedCreation(const Error& error);
    void reviewUpdate();
    void reviewReplacement();
    void reviewQuotas();
    void reviewDeletion(const cluster::Written& successor);
    void passDryRun(const Result<cluster::Written>& answer);
    bool dependsOnEarlierStep(const Error& error) const;

    void commitStep();
    void commitCreation(const QDeadlineTimer& deadline);
    void commitUpdate(int attemptsLeft);
    void commitReplacement(int attemptsLeft);
    void awaitDeletion(const QDeadlineTimer& deadline);
    void createSuccessor(const QDeadlineTimer& deadline);
    void passWrite(const Result<cluster::Written>& answer);

    /// Fetches the object, merges into the step what has changed since `base`, and goes on unless that collides.
    void catchUp(const Value& base, const Continuation& then, const Continuation& ifGone);
    bool refuseIfInUse();
    void refuse(Error error, Refusal::Remedy remedy = Refusal::Remedy::None);
    void send(cluster::Write::Verb verb, Value body, bool isDryRun, cluster::Callback<cluster::Written> done);
    Step& step() { return m_steps[m_position]; }

    DraftSession& m_session;
    std::vector<Step> m_steps;
    std::size_t m_position = 0;
    bool m_adoptsExisting = false;
};

} // namespace claimboard::views
