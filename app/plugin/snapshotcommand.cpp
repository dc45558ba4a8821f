#include "cluster/export/snapshotexport.h"
#include "plugin/commands.h"

#include <QEventLoop>

namespace claimboard::app {

Result<ExitStatus> runSnapshot(Invocation& invocation)
{
    const Result<cluster::Cluster*> source = invocation.openCluster();
    if (!source)
        return source.error();

    const auto format = invocation.line().value(Flag::Output) == u"yaml" ? cluster::SnapshotFormat::Yaml
                                                                         : cluster::SnapshotFormat::Json;
    QEventLoop loop;
    std::optional<Result<>> exported;
    cluster::exportSnapshot(**source, format, Terminal::write, &loop, [&](Result<> result) {
        exported = std::move(result);
        loop.quit();
    });
    if (!exported)
        loop.exec();
    if (!*exported)
        return exported->error();
    return ExitStatus::Fine;
}

} // namespace claimboard::app
