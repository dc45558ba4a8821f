#pragma once

#include "cluster/cluster.h"

#include <QKeySequence>

#include <functional>
#include <vector>

namespace claimboard::ui {

class Context;
struct Registry;

/// Something that the user can do to an object, as its page and its row both offer it.
struct ObjectCommand {
    QString text;
    QString refusal; ///< Why it is disabled, if it is.
    std::function<void()> run;
    QString id; ///< Of its shortcut, if it has one.
    QKeySequence keys;
};

namespace command {
inline constexpr QStringView edit = u"object.edit";
inline constexpr QStringView yaml = u"object.yaml";
inline constexpr QStringView remove = u"object.delete";
} // namespace command

/// The kind's own actions, then Edit, YAML and Delete.
std::vector<ObjectCommand> commandsFor(Context& context, cluster::Cluster& cluster, const api::ObjectPtr& object);

/// Gives a page the shortcuts of Edit, YAML and Delete. `run` gets the id.
void addCommandShortcuts(Context& context, QWidget* page, const std::function<void(QStringView id)>& run);
/// Runs the command with that id, or says why it cannot.
void runCommand(Context& context, const std::vector<ObjectCommand>& commands, QStringView id);

struct ClusterObjects {
    cluster::Cluster* cluster = nullptr;
    std::vector<api::ObjectPtr> objects;
};

/// Asks about each cluster in turn, naming it and what is affected, and deletes what the user confirms.
void deleteObjects(Context& context, std::vector<ClusterObjects> batches);

/// Lists the commands' shortcuts in the sheet.
void registerObjectCommands(Registry& registry);

} // namespace claimboard::ui
