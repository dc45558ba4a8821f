#pragma once

#include "cluster/remote/config/kubecontext.h"

namespace claimboard::cluster {

/// The user's kubeconfig files, merged as kubectl merges them. They are never written.
struct Kubeconfig {
    std::vector<KubeContext> contexts; ///< In order of name, the broken ones too.
    QString currentContext;            ///< May be empty, or name a context that does not exist.
    QStringList files;                 ///< Those that had content.
    std::vector<Error> errors;         ///< One for each file that could not be read. The other files still count.

    /// The explicit file if there is one, else those in KUBECONFIG, else ~/.kube/config. They need not exist.
    static QStringList searchPath(const QString& explicitFile = {});
    /// Runs no plugin and reads no file that an entry names. Thread-safe.
    ///
    /// The overrides apply to every context. Where the files have no current context, overrides that name a server,
    /// or else the pod's service account, supply one.
    static Kubeconfig load(const QString& explicitFile = {}, const KubeOverrides& overrides = {});
    /// Reads one text as if it were the file `fileName`.
    static Kubeconfig parse(std::string_view text, const QString& fileName);

    const KubeContext* find(const QString& name) const;
    /// The usable context of that name, or the current one, as kubectl's --context chooses. Like kubectl, it refuses
    /// while a file is unreadable, since that file might have given the name another meaning.
    Result<KubeContext> choose(const QString& name = {}) const;
};

} // namespace claimboard::cluster
