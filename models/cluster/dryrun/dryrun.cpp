#include "cluster/dryrun/dryrun.h"

#include "api/codec/decode.h"
#include "authoring/conversion.h"
#include "base/text.h"
#include "cluster/dryrun/requests.h"
#include "cluster/remote/remotecluster.h"
#include "cluster/remote/writeplan.h"
#include "scheduler/wording.h"
#include "simulation/clustermodel.h"

#include <QCoreApplication>
#include <QPointer>
#include <QTimer>

#include <deque>
#include <set>

namespace claimboard::cluster {

namespace {

/// The dry runs of one question, a change at a time. It is a child of the caller's context.
///
/// The server knows nothing of what the changes would have done before, so it is not asked where that matters.
class DryRunner : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(DryRunner)

public:
    using Done = std::function<void(std::vector<engine::Change>)>;

    DryRunner(Cluster& cluster, std::vector<engine::Change> changes, QObject* context, Done done)
        : QObject(context)
        , m_cluster(&cluster)
        , m_changes(std::move(changes))
        , m_done(std::move(done))
    {
        // Longer than a webhook may take by default.
        m_patience.setInterval(std::chrono::seconds(20));
        m_patience.setSingleShot(true);
        connect(&m_patience, &QTimer::timeout, this, [this] { giveUp(); });
        connect(&cluster, &QObject::destroyed, this, &QObject::deleteLater);
        m_afterRequests = [this] { beginChange(); };
        QTimer::singleShot(0, this, [this] { advance(); });
    }

private:
    static constexpr int mostAtOnce = 8;

    /// An object of the present change.
    struct Item {
        api::ObjectRef ref;
        api::ObjectRef target; ///< The same in the namespace that it would go to.
        Value manifest;
        Value live; ///< Null if there is none, or it may not be read.
        bool isChanged = true;
    };

    engine::Submit& submit() { return std::get<engine::Submit>(m_changes[m_step]); }

    void beginChange()
    {
        for (; m_step < m_changes.size() && !std::holds_alternative<engine::Submit>(m_changes[m_step]); ++m_step) {
            if (const auto* removal = std::get_if<engine::Remove>(&m_changes[m_step]))
                m_earlier.insert(removal->object);
        }
        if (m_step == m_changes.size())
            return finish();
        m_changed = m_earlier;
        collectItems();
        for (Item& item : m_items) {
            if (item.manifest["metadata"].contains("name"))
                fetchLive(item);
        }
        m_afterRequests = [this] { askAboutItems(); };
    }

    void collectItems()
    {
        m_items.clear();
        const engine::Submit& change = submit();
        std::map<api::ObjectRef, std::vector<std::size_t>> positions;
        for (std::size_t index = 0; index < change.manifests.size(); ++index)
            positions[change.objects[index]->ref()].push_back(index);
        for (const auto& [ref, indexes] : positions) {
            // Of two objects with one name the later counts.
            const Value& manifest = change.manifests[indexes.back()];
            if (manifest.isNull()) {
                m_changed.insert(ref);
                passOver(ref, tr("A fix has changed it."));
            } else if (indexes.size() > 1 && engine::isStillToBeNamed(*change.objects[indexes.back()])) {
                passOver(ref, tr("Several objects have this generateName."));
            } else if (ref.kind != api::GroupKind("", "Secret")) {
                m_items.push_back({ref, targetOf(ref), manifest});
            }
        }
    }

    api::ObjectRef targetOf(api::ObjectRef ref)
    {
        const ServedKind* served = m_cluster->served(ref.kind);
        if (served && !served->isNamespaced)
            ref.ns = {};
        else if (served && ref.ns.isEmpty())
            ref.ns = submit().defaultNamespace;
        return ref;
    }

    void fetchLive(Item& item)
    {
        m_requests.emplace_back([this, &item] {
            m_cluster->fetch(item.target, m_requestContext.get(), [this, &item](const Result<Value>& live) {
                if (live) {
                    item.live = *live;
                    // A patch goes to the version that the cluster prefers.
                    if (Result<Value> converted = api::convertToServed(item.manifest, {(*live)["apiVersion"].string()}))
                        item.manifest = *std::move(converted);
                    item.isChanged = !reflects(*live, applyRequest(item.target, item.manifest, *live).body);
                }
                endRequest();
            });
        });
    }

    void askAboutItems()
    {
        for (const Item& item : m_items) {
            if (!item.isChanged)
                continue;
            m_changed.insert(item.target);
            if (item.ref.kind.group() == "admissionregistration.k8s.io")
                m_changedPolicy = item.ref;
        }
        for (const Item& item : m_items)
            askAbout(item);
        m_afterRequests = [this] { endChange(); };
    }

    void askAbout(const Item& item)
    {
        const bool isPod = item.ref.kind == api::kind::Pod;
        const bool isReplaced = m_earlier.contains(item.target);
        if (isPod && !item.live.isNull()) {
            const std::string_view phase = item.live["status"]["phase"].text();
            if (!isReplaced && phase != "Succeeded" && phase != "Failed")
                return; // It has been admitted, and the engine knows what may change in it.
            Value pod = item.manifest;
            pod.edit("metadata").take("name");
            pod.edit("metadata").set("generateName", item.ref.name + '-');
            return send(item.ref, {}, applyRequest(item.target, pod, {}));
        }
        if (item.live.isNull() ||
            (item.isChanged && !isReplaced && item.live["apiVersion"] == item.manifest["apiVersion"]))
            return send(item.ref, {}, applyRequest(item.target, item.manifest, item.live), &item);
        if (isReplaced)
            passOver(item.ref, causeOfChangeTo(item.ref));
        else if (item.isChanged)
            passOver(item.ref, tr("The cluster prefers another version of its kind."));
        askAboutPodsOf(item.ref, item.isChanged || isReplaced ? item.manifest : item.live);
    }

    void askAboutPodsOf(const api::ObjectRef& ref, const Value& workload)
    {
        const api::WorkloadKind* kind = api::findWorkloadKind(ref.kind);
        if (!kind)
            return;
        Value placed = workload;
        placed.edit("metadata").set("namespace", ref.ns);
        for (const api::PodSetSource& podSet : kind->podSets(placed)) {
            if (!kind->runtimeKinds.empty() || !podSet.traits.gap.isEmpty())
                passOver(ref, tr("Only its operator knows the whole of some of its pods."));
            else
                send(ref, podSet.name,
                     applyRequest({api::kind::Pod, ref.ns, {}}, podFromTemplate(placed, *kind, podSet), {}));
        }
    }

    /// What admission reads for this request, and the changes make other than the server has it.
    std::optional<api::ObjectRef> changedInputOf(const Write& write) const
    {
        const api::ObjectRef& target = write.target;
        const Value& spec = write.body["spec"];
        const bool isPod = target.kind == api::kind::Pod;
        const auto isNamed = [&](const api::ObjectRef& ref, std::string_view field) {
            return isPod && spec[field].text() == ref.name;
        };
        const auto isRead = [&](const api::ObjectRef& ref) {
            if (ref.kind == api::kind::Namespace)
                return target.ns.view() == ref.name;
            if (ref.kind == api::kind::LimitRange)
                return ref.ns == target.ns && (isPod || target.kind == api::kind::PersistentVolumeClaim);
            if (ref.kind == api::kind::PriorityClass)
                return isNamed(ref, "priorityClassName") ||
                       (isPod && spec["priorityClassName"].text().empty() && isDefaultClass(ref));
            if (ref.kind == api::kind::RuntimeClass)
                return isNamed(ref, "runtimeClassName");
            return ref.kind == api::GroupKind("", "ServiceAccount") && ref.ns == target.ns &&
                   (isNamed(ref, "serviceAccountName") || isNamed(ref, "serviceAccount"));
        };
        const auto found = std::ranges::find_if(m_changed, isRead);
        return found != m_changed.end() ? std::optional(*found) : target.ns.isEmpty() ? std::nullopt : m_changedPolicy;
    }

    /// Whether it is the default, before the changes or after them.
    bool isDefaultClass(const api::ObjectRef& ref) const
    {
        const auto isIt = [&](const api::ObjectPtr& object) {
            const auto* priorityClass = api::objectAs<api::PriorityClass>(object.get());
            return priorityClass && priorityClass->isDefault && priorityClass->name == ref.name;
        };
        return isIt(m_cluster->snapshot()->find(ref)) ||
               std::ranges::any_of(m_changes, [&](const engine::Change& change) {
                   const auto* other = std::get_if<engine::Submit>(&change);
                   return other && std::ranges::any_of(other->objects, isIt);
               });
    }

    /// Where `item` is given, its pods are asked about next, unless it is refused.
    void send(const api::ObjectRef& ref, const std::string& podSet, const Write& write, const Item* item = nullptr)
    {
        if (const std::optional<api::ObjectRef> input = changedInputOf(write))
            return passOver(ref, causeOfChangeTo(*input));
        m_requests.emplace_back([this, ref, podSet, write, item] {
            m_cluster->write(write, m_requestContext.get(), [this, ref, podSet, item](const Result<Written>& answer) {
                if (!record(ref, podSet, answer) && item)
                    askAboutPodsOf(ref, answer && answer->object.isObject() ? answer->object : item->manifest);
                endRequest();
            });
        });
    }

    /// Whether it is a refusal.
    bool record(const api::ObjectRef& ref, const std::string& podSet, const Result<Written>& answer)
    {
        if (answer) {
            const api::ObjectPtr admitted = api::decode(answer->object, ref.ns);
            if (const api::PodPtr pod = api::objectAs<api::Pod>(admitted))
                submit().dryRuns.push_back({ref, podSet, pod, {}});
            else if (api::findWorkloadKind(admitted->kind))
                submit().dryRuns.push_back({.object = ref, .workload = admitted});
            return false;
        }
        const Error& error = answer.error();
        if (error.category == Error::Category::Immutable && submit().mode != engine::Submit::Mode::Apply)
            return false;
        if (isVerdict(error)) {
            Error refusal = error;
            // Such a message only says again that the server has refused it.
            if (constexpr int invalid = 422; error.httpStatus == invalid && !error.causes.empty())
                refusal.message = toQString(titleOf(ref)) + u':';
            submit().dryRuns.push_back({ref, podSet, nullptr, wordsOf(refusal).toStdString()});
            return true;
        }
        const bool lacksRight = error.category == Error::Category::Forbidden && error.message.contains(u" cannot ");
        passOver(ref, lacksRight
                          ? tr("A dry run takes the permission to make the change, and for a workload to create pods.")
                          : wordsOf(error));
        return false;
    }

    static std::string titleOf(const api::ObjectRef& ref) { return concat(ref.kind, " ", ref.key().toString()); }

    static QString causeOfChangeTo(const api::ObjectRef& ref)
    {
        return tr("It depends on %1, which these changes create, alter or remove.").arg(toQString(titleOf(ref)));
    }

    void passOver(const api::ObjectRef& ref, const QString& cause) { m_passedOver[cause].insert(titleOf(ref)); }

    void endChange()
    {
        for (const auto& [cause, titles] : std::exchange(m_passedOver, {})) {
            warn(tr("No dry run, so webhooks and policies are not checked, for %1. %2")
                     .arg(toQString(engine::listOf(std::vector<std::string>(titles.begin(), titles.end()))), cause));
        }
        m_earlier = m_changed;
        ++m_step;
        beginChange();
    }

    void warn(const QString& message) { submit().warnings.push_back({{}, message, Problem::Severity::Warning}); }

    void endRequest()
    {
        --m_underWay;
        advance();
    }

    void advance()
    {
        while (m_cluster && m_done && m_underWay == 0 && m_requests.empty())
            std::exchange(m_afterRequests, {})();
        for (; m_cluster && m_done && m_underWay < mostAtOnce && !m_requests.empty(); m_requests.pop_front()) {
            ++m_underWay;
            m_requests.front()();
            m_patience.start();
        }
    }

    void giveUp()
    {
        m_requestContext.reset();
        warn(tr("The server did not answer a dry run in time, so webhooks and policies may not be checked."));
        finish();
    }

    void finish()
    {
        m_patience.stop();
        // Queued, because the callback may destroy the context, and this object with it.
        QTimer::singleShot(0, this, [this, done = std::exchange(m_done, {})] {
            deleteLater();
            if (m_cluster)
                done(std::move(m_changes));
        });
    }

    QPointer<Cluster> m_cluster;
    std::vector<engine::Change> m_changes;
    Done m_done;
    std::size_t m_step = 0;
    std::vector<Item> m_items;
    std::set<api::ObjectRef> m_earlier; ///< What the changes before this one have touched.
    std::set<api::ObjectRef> m_changed; ///< The same with this one's.
    std::optional<api::ObjectRef> m_changedPolicy;
    std::map<QString, std::set<std::string>> m_passedOver; ///< By cause.

    std::deque<std::function<void()>> m_requests;
    std::function<void()> m_afterRequests;
    int m_underWay = 0;
    QTimer m_patience;
    std::unique_ptr<QObject> m_requestContext = std::make_unique<QObject>();
};

} // namespace

bool canDryRun(const Cluster& cluster, const std::vector<engine::Change>& changes)
{
    return qobject_cast<const RemoteCluster*>(&cluster) &&
           std::ranges::any_of(changes, [](const engine::Change& change) {
               const auto* submit = std::get_if<engine::Submit>(&change);
               return submit && !submit->manifests.empty();
           });
}

void dryRun(Cluster& cluster, std::vector<engine::Change> changes, QObject* context,
            std::function<void(std::vector<engine::Change>)> done)
{
    new DryRunner(cluster, std::move(changes), context, std::move(done));
}

} // namespace claimboard::cluster
