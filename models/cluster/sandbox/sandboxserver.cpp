#include "cluster/sandbox/sandboxserver.h"

#include "cluster/sandbox/servedkinds.h"
#include "manifest/text.h"

#include <QRandomGenerator>

namespace claimboard::cluster {

SandboxServer::SandboxServer(LoadedSnapshot loaded)
    : m_store(std::move(loaded.snapshot), std::move(loaded.manifests), QRandomGenerator::global()->generate64())
{
}

std::vector<ServedKind> SandboxServer::servedKinds()
{
    return kindsServedBy(*snapshot());
}

Result<Value> SandboxServer::get(const dra::ObjectRef& ref) const
{
    if (m_store.contains(ref))
        return m_store.manifest(ref);
    return Error{.category = Error::Category::NotFound,
                 .message = tr("%1 %2 does not exist.").arg(toQString(ref.kind), toQString(ref.key().toString())),
                 .httpStatus = 404};
}

SandboxServer::Page SandboxServer::list(Atom kind, const dra::ObjectKey& after) const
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
    return Error{.category = Error::Category::NotFound,
                 .message = tr("The sandbox has no description of %1.").arg(toQString(apiVersion)),
                 .httpStatus = 404};
}

Result<Written> SandboxServer::write(const Write& /*write*/, const std::stop_token& /*stop*/)
{
    return Error{.category = Error::Category::ReadOnly, .message = tr("A sandbox cannot be changed.")};
}

std::optional<std::chrono::milliseconds> SandboxServer::timeToNextDuty() const
{
    return std::nullopt;
}

void SandboxServer::catchUp() {}

} // namespace claimboard::cluster
