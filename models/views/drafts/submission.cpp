#include "views/drafts/submission.h"

#include "api/codec/decode.h"
#include "authoring/conversion.h"
#include "authoring/layout.h"
#include "authoring/validation.h"
#include "base/text.h"
#include "manifest/patch/diff.h"
#include "views/cells/wording.h"
#include "views/drafts/draftsession.h"
#include "views/drafts/manifests.h"

#include "views/drafts/replacementquota.h"
#include <QRegularExpression>
#include <algorithm>

namespace claimboard::views {

namespace {

using WriteVerb = cluster::Write::Verb;
using WriteAnswer = Result<cluster::Written>;

template <typename T>
bool failedWith(const Result<T>& result, Error::Category category)
{
    return !result && result.error().category == category;
}

bool hasSameUid(const Value& left, const Value& right)
{
    return left["metadata"]["uid"] == right["metadata"]["uid"];
}

/// The whole object to put, tied to the version that was read so that it undoes no later change.
Value updateBodyOf(const Step& step)
{
    Value body = step.wanted;
    for (const char* key : {"uid", "resourceVersion"})
        body.edit("metadata").set(key, step.live["metadata"][key]);
    if (step.live.contains("status"))
        body.set("status", step.live["status"]);
    return body;
}

constexpr std::string_view trialPrefix = "claimboard-trial-";

/// A refusal of the trial object, as if it had been of the user's.
Error withTrialRenamed(Error error, const std::string& name)
{
    static const QRegularExpression trialName(toQString(trialPrefix) + QStringLiteral("[a-z0-9]*"));
    error.message.replace(trialName, toQString(name));
    for (Problem& cause : error.causes)
        cause.message.replace(trialName, toQString(name));
    return error;
}

Value inVersionOf(const Value& manifest, const Value& other)
{
    if (manifest["apiVersion"] == other["apiVersion"])
        return manifest;
    const Result<Value> converted = api::convert(manifest, other["apiVersion"].text());
    return converted ? *converted : manifest;
}

/// How often an update is tried on an object whose other fields keep changing.
constexpr int updateAttempts = 8;
constexpr std::chrono::seconds deletionPatience(30);
constexpr std::chrono::seconds definitionPatience(60);
constexpr std::chrono::milliseconds deletionPoll(200);

} // namespace

Submission::Submission(DraftSession& session, QObject* parent)
    : QObject(parent)
    , m_session(session)
{
}

bool Submission::needsSecondLook() const
{
    return std::ranges::any_of(m_steps, [](const Step& each) {
        return each.action == Step::Action::Update || each.action == Step::Action::Replace ||
               (each.action == Step::Action::Create && (each.entry.isConverted() || !each.warnings.isEmpty()));
    });
}

void Submission::review(IfExists ifExists)
{
    m_adoptsExisting = ifExists == IfExists::Update;
    m_session.whenAnalysed(this, [this] {
        const Analysis& analysis = m_session.analysis();
        m_steps.clear();
        m_position = 0;
        for (DraftEntry entry : analysis.entries) {
            entry.asWritten = m_session.secrets().hide(entry.asWritten);
            entry.document.value = m_session.secrets().hide(entry.document.value);
            m_steps.push_back({.entry = entry, .wanted = entry.document.value});
        }
        if (m_steps.empty())
            emit refused({analysis.syntaxError.value_or(Error::badInput(tr("There is no object to submit.")))});
        else
            reviewStep();
    });
}

void Submission::reviewStep()
{
    if (m_position == m_steps.size()) {
        emit reviewed();
        return;
    }
    const DraftEntry& entry = step().entry;
    const Value* base = m_session.baseOf(entry.ref);
    if (entry.obstacle) {
        refuse(*entry.obstacle);
    } else if (base && entry.ref.name.empty()) {
        // It has generateName and was created on an earlier try. Sending it again would create a second one.
        step().action = Step::Action::Keep;
        step().warnings.append(tr("It has been created already."));
        passDryRun(cluster::Written());
    } else if (base) {
        if (entry.asWritten.contains("status") && entry.asWritten["status"] != (*base)["status"])
            step().warnings.append(tr("The status belongs to the cluster, so changes to it are not sent."));
        catchUp(
            *base,
            [this, uid = (*base)["metadata"]["uid"]] {
                if (!uid.isNull() && uid != step().live["metadata"]["uid"])
                    step().warnings.append(tr("It has been deleted and created again since the draft began."));
                reviewUpdate();
            },
            [this] {
                step().warnings.append(tr("It no longer exists, so it is created anew."));
                reviewCreation();
            });
    } else {
        if (m_steps.size() == 1 && m_session.draft().bases.size() == 1) {
            step().warnings.append(
                tr("This is a new object. %1 stays as it is.").arg(describe(refOf(m_session.draft().bases.front()))));
        }
        reviewCreation();
    }
}

void Submission::reviewCreation()
{
    step().action = Step::Action::Create;
    step().wanted = creatablePart(step().wanted);
    if (step().entry.awaitsDefinition) {
        step().warnings.append(tr("The server can check it only once its definition exists."));
        return passDryRun(cluster::Written());
    }
    send(WriteVerb::Create, step().wanted, true, [this](const WriteAnswer& answer) {
        if (answer)
            return passDryRun(answer);
        if (!dependsOnEarlierStep(answer.error()))
            return reviewFailedCreation(answer.error());
        step().warnings.append(tr("The server can check it only once the objects before it exist."));
        passDryRun(cluster::Written());
    });
}

/// An object that exists may be refused for another reason first: its own port is taken, or its own quota used.
void Submission::reviewFailedCreation(const Error& error)
{
    m_session.fetch(step().entry.ref, this, [this, error](const Result<Value>& live) {
        if (!live && error.category != Error::Category::AlreadyExists)
            return refuse(error);
        if (m_adoptsExisting && !live)
            return refuse(live.error());
        if (m_adoptsExisting && !m_session.baseOf(step().entry.ref)) {
            m_session.adopt(step().entry, *live);
            step().wanted = step().entry.document.value;
            return reviewStep();
        }
        refuse({.category = Error::Category::AlreadyExists,
                .message = tr("%1 exists already.").arg(describe(step().entry.ref)),
                .causes = {{{.field = QStringLiteral("metadata.name")}, tr("This name is taken.")}}},
               Refusal::Remedy::UpdateExisting);
    });
}

/// Whether the server misses what an earlier step creates: the namespace, or something that admission looks up.
bool Submission::dependsOnEarlierStep(const Error& error) const
{
    if (error.category != Error::Category::NotFound && error.category != Error::Category::Forbidden)
        return false;
    const api::ObjectRef home{api::kind::Namespace, {}, m_steps[m_position].entry.ref.ns.string()};
    return std::ranges::any_of(std::span(m_steps).first(m_position), [&](const Step& earlier) {
        const api::ObjectRef& ref = earlier.entry.ref;
        const bool isMissed =
            error.message.contains(toQString(concat("\"", ref.name, "\" not found"))) ||
            error.message.contains(toQString(concat("no ", ref.kind.name(), " with name ", ref.name, " ")));
        return earlier.action == Step::Action::Create && (ref == home || isMissed);
    });
}

void Submission::reviewUpdate()
{
    if (step().wanted == editablePart(step().live)) {
        step().action = Step::Action::Keep;
        passDryRun(cluster::Written());
        return;
    }
    step().action = Step::Action::Update;
    send(WriteVerb::Replace, updateBodyOf(step()), true, [this](const WriteAnswer& answer) {
        if (failedWith(answer, Error::Category::Immutable) && !api::claimSpecField(step().wanted).empty())
            reviewReplacement();
        else if (failedWith(answer, Error::Category::Conflict))
            catchUp(
                step().live, [this] { reviewUpdate(); }, [this] { reviewCreation(); });
        else
            passDryRun(answer);
    });
}

void Submission::reviewReplacement()
{
    if (refuseIfInUse())
        return;
    step().action = Step::Action::Replace;
    // Under its own name, a valid object would only be refused as existing.
    Value trial = creatablePart(step().wanted);
    trial.edit("metadata").take("name");
    trial.edit("metadata").set("generateName", trialPrefix);
    send(WriteVerb::Create, std::move(trial), true, [this](const WriteAnswer& created) {
        if (created)
            return reviewDeletion(*created);
        if (isQuotaExceeded(created.error()))
            return reviewQuotas();
        Error error = withTrialRenamed(created.error(), step().entry.ref.name);
        if (!error.causes.empty())
            error.message = tr("The server would refuse the new %1.").arg(describe(step().entry.ref));
        refuse(std::move(error));
    });
}

/// The server names only the first quota that is exceeded, so all of them are read.
void Submission::reviewQuotas()
{
    const auto quotas = std::make_shared<std::vector<Value>>();
    const auto collect = [quotas, ns = step().entry.ref.ns](std::vector<Value> page) {
        std::erase_if(page, [&](const Value& quota) { return quota["metadata"]["namespace"].atom() != ns; });
        std::ranges::move(page, std::back_inserter(*quotas));
    };
    m_session.cluster().fetchAll(api::kind::ResourceQuota, this, collect, [this, quotas](const Result<>& listed) {
        const QString name = describe(step().entry.ref);
        if (!listed || quotas->empty()) {
            return refuse({.category = Error::Category::Forbidden,
                           .message = tr("A quota has no room for a second %1, and the quotas cannot be read to tell "
                                         "whether deleting the old one makes room.")
                                          .arg(name),
                           .nextStep = listed ? tr("That needs the permission \"list\" on resourcequotas.")
                                              : listed.error().toString()});
        }
        std::vector<Problem> shortfalls =
            quotaShortfalls(*quotas, step().live, step().wanted, *m_session.cluster().snapshot());
        if (shortfalls.empty())
            return reviewDeletion({});
        refuse({.category = Error::Category::Forbidden,
                .message = tr("The new %1 would exceed a quota, even once the old one is deleted.").arg(name),
                .causes = std::move(shortfalls)});
    });
}

void Submission::reviewDeletion(const cluster::Written& successor)
{
    send(WriteVerb::Delete, {}, true,
         [this, successor](const WriteAnswer& deleted) { passDryRun(deleted ? WriteAnswer(successor) : deleted); });
}

void Submission::passDryRun(const WriteAnswer& answer)
{
    if (!answer) {
        refuse(answer.error());
        return;
    }
    step().warnings.append(answer->warnings);
    step().outcome = answer->object.isNull() ? step().wanted : editablePart(answer->object);
    if (step().action == Step::Action::Replace)
        step().outcome.set("metadata", creatablePart(step().wanted)["metadata"]);
    if (answer->object["apiVersion"] == step().wanted["apiVersion"]) {
        for (const FieldPath& path : droppedFields(step().wanted["spec"], answer->object["spec"])) {
            const QString field = QStringLiteral("spec.") + toQString(path.toString());
            if (answer->warnings.filter(field).isEmpty())
                step().warnings.append(tr("The server drops %1. Its feature gate may be off.").arg(field));
        }
    }
    ++m_position;
    reviewStep();
}

void Submission::catchUp(const Value& base, const Continuation& then, const Continuation& ifGone)
{
    m_session.fetch(step().entry.ref, this, [this, base, then, ifGone](const Result<Value>& live) {
        if (!live)
            return failedWith(live, Error::Category::NotFound) ? ifGone() : refuse(live.error());

        const Value theirs = editablePart(*live);
        Value before = editablePart(inVersionOf(base, *live));
        const Value mine = editablePart(inVersionOf(step().wanted, *live));
        // After a replacement that was cut short, the successor may be there already, with the server's defaults.
        if (!api::claimSpecField(mine).empty() && !hasSameUid(base, *live) && api::validateUpdate(theirs, mine).empty())
            before.set("spec", mine["spec"]);

        MergeOutcome outcome = mergeThreeWay(before, mine, theirs);
        if (!outcome.conflicts.empty()) {
            emit conflicted({m_position, step().entry.ref, std::move(outcome.conflicts), *live,
                             std::move(outcome.merged), mergeThreeWay(before, theirs, mine).merged});
            return;
        }
        step().live = *live;
        step().wanted = std::move(outcome.merged);
        then();
    });
}

bool Submission::refuseIfInUse()
{
    const auto claim = api::objectAs<api::ResourceClaim>(api::decode(step().live));
    if (!claim || (claim->reservedFor.empty() && step().live["status"]["allocation"].isNull()))
        return false;
    QStringList holders;
    for (const api::Consumer& consumer : claim->reservedFor)
        holders.append(toQString(consumer.name));
    const QString name = describe(step().entry.ref);
    refuse({.category = Error::Category::Immutable,
            .message = holders.isEmpty()
                           ? tr("%1 holds devices, so it cannot be replaced.").arg(name)
                           : tr("%1 is in use by %2, so it cannot be replaced.").arg(name, shortList(holders)),
            .nextStep = tr("A claim's spec cannot change. Save yours as a copy, or submit it once the claim is free.")},
           Refusal::Remedy::SaveAsCopy);
    return true;
}

void Submission::refuse(Error error, Refusal::Remedy remedy)
{
    const Document& document = step().entry.document;
    if (error.place.line == 0 && !error.place.field.isEmpty())
        error.place = document.locate(error.place.field.toStdString());
    for (Problem& cause : error.causes) {
        if (!cause.place.field.isEmpty())
            cause.place = document.locate(cause.place.field.toStdString());
    }
    emit refused({std::move(error), m_position, remedy});
}

void Submission::send(WriteVerb verb, Value body, bool isDryRun, cluster::Callback<cluster::Written> done)
{
    body = m_session.secrets().reveal(std::move(body));
    Error lost{.message = tr("%1 lacks some of its values.").arg(describe(step().entry.ref))};
    for (const FieldPath& field : placeholderFieldsOf(body))
        lost.causes.push_back({{.field = toQString(field.toString())}, lostValueMessage()});
    if (!lost.causes.empty())
        return refuse(std::move(lost));

    m_session.cluster().write(
        {.verb = verb,
         .target = step().entry.ref,
         .body = std::move(body),
         .uid = verb == WriteVerb::Delete ? step().live["metadata"]["uid"].string() : std::string(),
         .isDryRun = isDryRun},
        this, [this, done = std::move(done)](WriteAnswer answer) {
            if (answer)
                answer->object = m_session.secrets().hide(answer->object);
            done(std::move(answer));
        });
}

void Submission::commit()
{
    m_position = 0;
    // A failed save does not stop the commit. A replacement saves again, and stops if that fails.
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
        return commitCreation(QDeadlineTimer(definitionPatience));
    case Step::Action::Update:
        return commitUpdate(updateAttempts);
    case Step::Action::Replace:
        return commitReplacement(updateAttempts);
    case Step::Action::Keep:
        return passWrite(cluster::Written{step().live});
    }
}

/// A server takes a moment to serve a kind that has just been defined.
void Submission::commitCreation(const QDeadlineTimer& deadline)
{
    send(WriteVerb::Create, creatablePart(step().wanted), false, [this, deadline](const WriteAnswer& answer) {
        if (step().entry.awaitsDefinition && failedWith(answer, Error::Category::NotServed) && !deadline.hasExpired())
            QTimer::singleShot(deletionPoll, this, [this, deadline] { commitCreation(deadline); });
        else
            passWrite(answer);
    });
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
            // After a lost answer or a server error the object may be gone, so its copy is kept.
            if (!failedWith(answer, Error::Category::Unreachable) && !failedWith(answer, Error::Category::Server))
                m_session.forgetReplaced(step().entry.ref);
            if (failedWith(answer, Error::Category::Conflict) && attemptsLeft > 1)
                return commitReplacement(attemptsLeft - 1);
            refuse(answer.error());
        });
    };
    catchUp(step().live, deleteOld, [this] { createSuccessor(QDeadlineTimer(deletionPatience)); });
}

void Submission::awaitDeletion(const QDeadlineTimer& deadline)
{
    m_session.fetch(step().entry.ref, this, [this, deadline](const Result<Value>& live) {
        if (failedWith(live, Error::Category::NotFound) || (live && !hasSameUid(*live, step().live))) {
            createSuccessor(QDeadlineTimer(deletionPatience));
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

/// A quota goes on counting the old object until its controller has seen the deletion.
void Submission::createSuccessor(const QDeadlineTimer& deadline)
{
    send(WriteVerb::Create, creatablePart(step().wanted), false, [this, deadline](const WriteAnswer& answer) {
        if (!answer && isQuotaExceeded(answer.error()) && !deadline.hasExpired())
            QTimer::singleShot(deletionPoll, this, [this, deadline] { createSuccessor(deadline); });
        else
            passWrite(answer);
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
