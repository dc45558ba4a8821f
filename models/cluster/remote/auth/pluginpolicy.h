#pragma once

#include "base/result.h"
#include "manifest/documents/documents.h"

#include <QCoreApplication>
#include <QStringList>

namespace claimboard::cluster {

/// Which exec plugins may run, by `credentialPluginPolicy` and `credentialPluginAllowlist` in the user's kuberc.
class PluginPolicy
{
    Q_DECLARE_TR_FUNCTIONS(PluginPolicy)

public:
    /// Reads the file that KUBERC names, else ~/.kube/kuberc. A file that cannot be understood is an error, since it
    /// may have been meant to deny.
    static Result<PluginPolicy> load();

    /// `program` is the file that `command` leads to, or empty. The allow-list's names are looked up in `searchPath`.
    Result<> check(const QString& command, const QString& program, const QStringList& searchPath) const;

private:
    enum class Type { AllowAll, DenyAll, Allowlist };

    static Result<PluginPolicy> read(const Document& preference, const QString& file);

    Type m_type = Type::AllowAll;
    QStringList m_allowlist;
    QString m_file;
};

} // namespace claimboard::cluster
