#include "plugin/connectionflags.h"

#include "base/platform.h"
#include "cluster/remote/config/serviceaccount.h"

namespace claimboard::app {

cluster::KubeOverrides kubeOverridesOf(const CommandLine& line)
{
    return {.cluster = line.value(Flag::Cluster),
            .user = line.value(Flag::User),
            .server = line.value(Flag::Server),
            .certificateAuthority = line.value(Flag::CertificateAuthority),
            .tlsServerName = line.value(Flag::TlsServerName),
            .skipsVerification = line.has(Flag::InsecureSkipTlsVerify),
            .token = line.value(Flag::Token),
            .clientCertificate = line.value(Flag::ClientCertificate),
            .clientKey = line.value(Flag::ClientKey),
            .as = line.value(Flag::As),
            .asUid = line.value(Flag::AsUid),
            .asGroups = line.values(Flag::AsGroup),
            .serviceAccountFolder = cluster::podServiceAccountFolder.toString()};
}

cluster::RemoteOptions remoteOptionsOf(const CommandLine& line, cluster::RemoteOptions::Mode mode)
{
    cluster::RemoteOptions options{
        .mode = mode, .namespaces = line.values(Flag::Namespace), .requestTimeout = line.requestTimeout()};
    if (platform::isInputATerminal() && !line.readsStandardInput())
        options.terminal = cluster::RemoteOptions::Terminal::InputAndOutput;
    else if (platform::hasControllingTerminal())
        options.terminal = cluster::RemoteOptions::Terminal::Output;
    return options;
}

} // namespace claimboard::app
