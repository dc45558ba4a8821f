#include "cluster/sandbox/sandboxserver.h"

#include "authoring/builtinschema.h"
#include "base/text.h"
#include "cluster/sandbox/admission.h"
#include "cluster/sandbox/customkinds.h"
#include "cluster/sandbox/quotacontroller.h"
#include "cluster/sandbox/servedkinds.h"
#include "cluster/sandbox/workloadcontroller.h"

#include <QRandomGenerator>

namespace claimboard::cluster {

SandboxServer::SandboxServer(LoadedSnapshot loaded, Clock clock)
    : m_store(std::move(loaded.snapshot), std::move(loaded.manifests), QRandomGenerator::global()->generate64())
    , m_controllers(m_store)
    , m_clock(std::move(clock))
{
}

std::vector<ServedKind> SandboxServer::servedKinds()
{
    return kindsServedBy(*snapshot());
}

Result<Value> SandboxServer::get(const api::ObjectRef& ref) const
{
    if (m_store.contains(ref))
        return m_store.manifest(ref);
    return missingObjectError(ref);
}

SandboxServer::Page SandboxServer::list(api::GroupKind kind, const api::ObjectKey& after) const
{
    constexpr std::size_t pageSize = 500;
    const Manifests& manifests = m_store.manifests();
    Page page;
    for (auto next = manifests.upper_bound({kind, after.ns, after.name});
         next != manifests.end() && next->first.kind == kind && page.objects.size() < pageSize; ++next) {
        page.objects.push_back(m_store.manifest(next->first));
        page.last = next->first.key();
    }
    return page;
}

Result<std::shared_ptr<const Value>> SandboxServer::openApi(const std::string& apiVersion)
{
    if (auto builtIn = api::builtInOpenApi(apiVersion, snapshot()->release()))
        return builtIn;
    if (auto custom = customOpenApi(*snapshot(), apiVersion))
        return custom;
    return Error{.category = Error::Category::NotFound,
                 .message = tr("The sandbox has no description of %1.").arg(toQString(apiVersion)),
                 .httpStatus = 404};
}

Result<Written> SandboxServer::write(const Write& write, const std::stop_token& stop)
{
    m_store.setNow(m_clock());
    const api::SnapshotPtr before = snapshot();
    Result<Written> written = admitWrite(m_store, write);
    if (!written || write.isDryRun)
        return written;

    const auto old = api::objectAs<api::Workload>(before->find(write.target));
    const auto changed = old ? api::objectAs<api::Workload>(snapshot()->find(write.target)) : nullptr;
    if (changed && changed->templateValues != old->templateValues)
        restartWorkload(m_store, write.target);
    m_controllers.settle(before, stop);
    updateQuotas(m_store, *before);
    return written;
}

std::optional<std::chrono::milliseconds> SandboxServer::timeToNextDuty() const
{
    // A timer cannot wait for months, and waking early does no harm.
    constexpr api::Time longestWait = 3600;
    const api::Time next = m_controllers.nextEviction();
    if (next == 0)
        return std::nullopt;
    return std::chrono::seconds(std::clamp<api::Time>(next - m_clock(), 1, longestWait));
}

void SandboxServer::catchUp(const std::stop_token& stop)
{
    m_store.setNow(m_clock());
    const api::SnapshotPtr before = snapshot();
    m_controllers.evictOverduePods();
    m_controllers.settle(before, stop);
    updateQuotas(m_store, *before);
}

} // namespace claimboard::cluster
