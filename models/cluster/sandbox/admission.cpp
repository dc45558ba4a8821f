#include "cluster/sandbox/admission.h"

#include "api/codec/decode.h"
#include "authoring/conversion.h"
#include "authoring/defaults.h"
#include "authoring/validation.h"
#include "base/text.h"
#include "cluster/sandbox/customkinds.h"
#include "cluster/sandbox/records.h"
#include "cluster/sandbox/servedkinds.h"
#include "cluster/secrets.h"
#include "manifest/patch/patch.h"
#include "manifest/patch/strategicpatch.h"
#include "report/sentences.h"
#include "simulation/evictionapi.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::cluster {

namespace {

/// Copies `key` from `source` to `target`, or removes it if `source` lacks it.
void copyMember(Value& target, const Value& source, std::string_view key)
{
    if (source.contains(key))
        target.set(key, source[key]);
    else
        target.take(key);
}

class Admission
{
    Q_DECLARE_TR_FUNCTIONS(Admission)
    using Category = Error::Category;

public:
    Admission(ObjectStore& store, const Write& write)
        : m_store(store)
        , m_write(write)
        , m_snapshot(store.snapshot())
        , m_target(write.target)
    {
    }

    static Error missing(const api::ObjectRef& ref)
    {
        return {
            .category = Category::NotFound, .message = tr("%1 does not exist.").arg(nameOf(ref)), .httpStatus = 404};
    }

    Result<Written> run()
    {
        if (m_write.verb == Write::Verb::Create)
            return create(m_write.body);
        const Value stored = m_store.manifest(m_target);
        if (stored.isNull())
            return missing(m_target);
        if (m_write.verb == Write::Verb::Delete)
            return remove(stored);
        Result<Value> wanted = wantedFrom(stored);
        return wanted ? update(stored, *std::move(wanted)) : wanted.error();
    }

private:
    static QString nameOf(const api::ObjectRef& ref) { return toQString(concat(ref.kind, " ", ref.key().toString())); }

    Error conflict() const
    {
        return {.category = Category::Conflict,
                .message = tr("%1 has changed since it was read.").arg(nameOf(m_target)),
                .nextStep = tr("Load it again and repeat the change."),
                .httpStatus = 409};
    }

    Error refusal(Category category, std::vector<Problem> causes) const
    {
        return {.category = category,
                .message = tr("%1 is invalid.").arg(nameOf(m_target)),
                .causes = std::move(causes),
                .httpStatus = 422};
    }

    const Value* definitionOf(const Value& manifest) const
    {
        return findDefinedVersion(*m_snapshot, manifest["apiVersion"].text(), manifest["kind"].text());
    }

    /// Whether writes to the object itself leave its status alone.
    bool hasStatusSubresource(const Value& manifest) const
    {
        const Value* definition = definitionOf(manifest);
        return !definition || (*definition)["subresources"].contains("status");
    }

    std::vector<Problem> problemsOf(const Value& manifest) const
    {
        if (const Value* definition = definitionOf(manifest)) {
            const Schema schema((*definition)["schema"]["openAPIV3Schema"]);
            return api::validate(manifest, m_snapshot->release(), &schema);
        }
        return api::validateIn(*m_snapshot, m_target.ns, manifest);
    }

    void normalise(Value& manifest) const
    {
        api::dropDisabledFields(manifest, m_snapshot->release());
        api::applyDefaults(manifest, m_store.now());
        if (const Value* definition = definitionOf(manifest))
            applySchemaDefaults(manifest, (*definition)["schema"]["openAPIV3Schema"]);
    }

    Result<> locateNewObject(Value& manifest)
    {
        const std::string apiVersion = manifest["apiVersion"].string();
        const std::vector<ServedKind> kinds = kindsServedBy(*m_snapshot);
        const auto served = std::ranges::find(kinds, api::kindOf(manifest), &ServedKind::kind);
        if (served == kinds.end() || std::ranges::count(served->apiVersions, apiVersion) == 0) {
            return Error{.category = Category::NotServed,
                         .message = tr("This cluster does not serve %1 in %2.")
                                        .arg(toQString(manifest["kind"].text()), toQString(apiVersion)),
                         .httpStatus = 404};
        }

        const Atom named = manifest["metadata"]["namespace"].atom();
        const Atom ns = !named.isEmpty() ? named : !m_target.ns.isEmpty() ? m_target.ns : Atom("default");
        if (!served->isNamespaced) {
            manifest.edit("metadata").take("namespace");
        } else if (!m_target.ns.isEmpty() && ns != m_target.ns) {
            return Error::badInput(tr("The object names another namespace than %1.").arg(toQString(m_target.ns)),
                                   {.field = QStringLiteral("metadata.namespace")});
        } else if (const api::ObjectRef home{api::kind::Namespace, {}, ns.string()}; isKnownToLack(home)) {
            return missing(home);
        } else {
            manifest.edit("metadata").set("namespace", ns);
        }
        m_target = api::decode(manifest)->ref();
        return {};
    }

    /// A dump of all namespaces includes the system's own. Without those, every namespace is taken to exist.
    bool isKnownToLack(const api::ObjectRef& home) const
    {
        return !m_store.contains(home) && m_store.contains({api::kind::Namespace, {}, "kube-system"});
    }

    void giveFirstStatus(Value& manifest) const
    {
        if (m_target.kind == api::kind::Pod)
            manifest.edit("status").set("phase", "Pending");
        if (m_target.kind == api::kind::CustomResourceDefinition)
            setCondition(manifest.edit("status"), {"Established", true, "InitialNamesAccepted"}, m_store.now());
    }

    Result<Written> create(Value manifest)
    {
        if (const Result<> located = locateNewObject(manifest); !located)
            return located.error();
        if (m_target.kind != api::kind::Node && hasStatusSubresource(manifest))
            manifest.take("status");
        manifest.edit("metadata").take("deletionTimestamp");

        std::vector<Problem> problems = problemsOf(manifest);
        if (!manifest["metadata"]["resourceVersion"].text().empty())
            problems.push_back(
                {{.field = QStringLiteral("metadata.resourceVersion")}, tr("A new object must not have one.")});
        if (!problems.empty())
            return refusal(Category::BadInput, std::move(problems));

        m_store.stamp(manifest);
        m_target.name = manifest["metadata"]["name"].string();
        if (const api::ObjectPtr existing = m_snapshot->find(m_target)) {
            const QString message =
                existing->deleted != 0 ? tr("%1 is still being deleted.") : tr("%1 exists already.");
            return Error{
                .category = Category::AlreadyExists, .message = message.arg(nameOf(m_target)), .httpStatus = 409};
        }
        normalise(manifest);
        giveFirstStatus(manifest);
        manifest.edit("metadata").set("generation", 1);
        return store(std::move(manifest));
    }

    Result<Value> wantedFrom(const Value& stored) const
    {
        switch (m_write.verb) {
        case Write::Verb::MergePatch:
            return applyMergePatch(stored, m_write.body);
        case Write::Verb::JsonPatch:
            return applyJsonPatch(stored, m_write.body);
        case Write::Verb::StrategicPatch:
            if (definitionOf(stored))
                return Error{.message = tr("A custom resource takes no strategic merge patch."), .httpStatus = 415};
            return applyStrategicPatch(stored, m_write.body);
        default:
            return m_write.body;
        }
    }

    Result<> checkIdentity(const Value& stored, const Value& wanted) const
    {
        const auto differs = [&](const char* key) {
            const std::string given = wanted["metadata"][key].scalarText();
            return !given.empty() && given != stored["metadata"][key].scalarText();
        };
        if (wanted["kind"] != stored["kind"] ||
            api::groupOf(wanted["apiVersion"].text()) != api::groupOf(stored["apiVersion"].text()) ||
            wanted["metadata"]["name"] != stored["metadata"]["name"] ||
            (!m_target.ns.isEmpty() && differs("namespace"))) {
            return Error::badInput(tr("The kind, name and namespace of %1 cannot be changed.").arg(nameOf(m_target)),
                                   {.field = QStringLiteral("metadata.name")});
        }
        if (differs("uid") && m_write.verb != Write::Verb::Replace)
            return refusal(Category::Immutable,
                           {{{.field = QStringLiteral("metadata.uid")}, tr("Another object has this name now.")}});
        if (differs("uid") || differs("resourceVersion"))
            return conflict();
        return {};
    }

    /// `wanted`, without the changes that the server ignores on this write's subresource.
    Result<Value> confine(const Value& stored, Value wanted) const
    {
        if (m_write.subresource == "status") {
            Value confined = stored;
            copyMember(confined, wanted, "status");
            return confined;
        }
        if (!m_write.subresource.empty())
            return Error{.category = Category::NotServed,
                         .message = tr("A sandbox has no subresource %1.").arg(toQString(m_write.subresource)),
                         .httpStatus = 404};
        if (hasStatusSubresource(stored))
            copyMember(wanted, stored, "status");
        for (const char* key :
             {"namespace", "uid", "resourceVersion", "generation", "creationTimestamp", "deletionTimestamp"})
            copyMember(wanted.edit("metadata"), stored["metadata"], key);
        return wanted;
    }

    Result<Written> update(const Value& stored, Value wanted)
    {
        if (const Result<> same = checkIdentity(stored, wanted); !same)
            return same.error();
        Result<Value> manifest = confine(stored, std::move(wanted));
        if (!manifest)
            return manifest.error();

        std::vector<Problem> problems = problemsOf(*manifest);
        for (const Problem& old : problemsOf(stored))
            std::erase_if(problems, [&](const Problem& problem) { return problem.toString() == old.toString(); });
        if (!problems.empty())
            return refusal(Category::BadInput, std::move(problems));
        if (std::vector<Problem> changes = api::validateUpdate(stored, *manifest); !changes.empty())
            return refusal(Category::Immutable, std::move(changes));

        if ((*manifest)["spec"] != stored["spec"])
            normalise(*manifest);
        if (*manifest == stored)
            return Written{stored};
        if (api::inV1Layout(*manifest)["spec"] != api::inV1Layout(stored)["spec"])
            manifest->edit("metadata").set("generation", stored["metadata"]["generation"].toInt() + 1);
        return store(*std::move(manifest));
    }

    Result<> checkBudgets() const
    {
        const auto blocked = engine::refusalToEvict(m_snapshot, m_target.key(), m_store.now());
        if (!blocked)
            return {};
        return Error{.category = Category::Server,
                     .message = engine::blockText(*blocked),
                     .httpStatus = blocked->budgets.size() > 1 ? 500 : Write::tooManyRequests};
    }

    Result<Written> remove(const Value& stored)
    {
        const Value& version = m_write.body["metadata"]["resourceVersion"];
        if (m_write.uid != stored["metadata"]["uid"].text() ||
            (!version.isNull() && version != stored["metadata"]["resourceVersion"]))
            return conflict();
        if (m_target.kind == api::kind::Namespace && (m_target.name == "default" || m_target.name == "kube-system"))
            return Error{.category = Category::Forbidden,
                         .message = tr("%1 cannot be deleted.").arg(nameOf(m_target)),
                         .httpStatus = 403};
        if (const Result<> allowed = m_write.isEviction() ? checkBudgets() : Result<>(); !allowed)
            return allowed.error();
        if (!m_write.isDryRun)
            m_store.remove(m_target);
        return Written{m_store.manifest(m_target)};
    }

    Written store(Value manifest)
    {
        manifest = withStringDataMerged(std::move(manifest));
        if (isSecret(manifest) && !manifest.contains("type"))
            manifest.set("type", "Opaque");
        if (!m_write.isDryRun)
            manifest.edit("metadata").set("resourceVersion", m_store.put(manifest)->resourceVersion);
        return {std::move(manifest)};
    }

    ObjectStore& m_store;
    const Write& m_write;
    api::SnapshotPtr m_snapshot;
    api::ObjectRef m_target;
};

} // namespace

Result<Written> admitWrite(ObjectStore& store, const Write& write)
{
    return Admission(store, write).run();
}

Error missingObjectError(const api::ObjectRef& ref)
{
    return Admission::missing(ref);
}

} // namespace claimboard::cluster
