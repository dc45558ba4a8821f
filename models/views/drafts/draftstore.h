#pragma once

#include "api/meta/object.h"
#include "base/result.h"
#include "manifest/value.h"

#include <QLockFile>

#include <memory>
#include <string>
#include <vector>

namespace claimboard::views {

/// What the user is writing, with all that is needed to take it up again after a crash.
struct Draft {
    QString id; ///< Names its file.
    /// Where it began, and the only cluster that it is ever sent to.
    QString clusterId;
    QString clusterName;
    QString server;      ///< Of a context, whose name alone may come to mean another cluster.
    api::GroupKind kind; ///< What the user set out to write. The text may hold others too.
    Atom ns;             ///< For documents that name none.
    std::string text;
    std::vector<Value> bases;    ///< The objects that it changes, as they were when the user last saw them.
    std::vector<Value> replaced; ///< Objects that may be deleted already, and whose successors may not exist yet.
    api::Time savedAt = 0;

    bool operator==(const Draft&) const = default;
};

/// The drafts on disk: a versioned JSON file each, replaced atomically, that only the user can read.
class DraftStore
{
public:
    static constexpr int formatVersion = 1;

    struct Contents {
        std::vector<Draft> drafts; ///< Newest first.
        std::vector<Error> errors; ///< One for each file that cannot be read, which is left as it is.
    };

    explicit DraftStore(QString folder = defaultFolder());

    static QString defaultFolder();

    Result<> save(const Draft& draft) const;
    /// Reads the file back, and fails unless it has the draft's text and its copies of replaced objects.
    Result<> verify(const Draft& draft) const;
    void remove(const Draft& draft) const;
    Contents load() const;
    QString pathOf(const Draft& draft) const;

    /// Marks a stored draft as open in a window, until the lock is destroyed or its process ends.
    std::unique_ptr<QLockFile> lock(const Draft& draft) const;
    bool isOpen(const Draft& draft) const;

private:
    QString m_folder;
};

} // namespace claimboard::views
