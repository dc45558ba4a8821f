#pragma once

#include "base/result.h"
#include "inventory/inventory.h"
#include "simulation/change.h"

#include <QHash>
#include <QStringList>

#include <functional>
#include <optional>

// The changes that What-if offers, as data: each is a few fields, and a way to make the change from their texts.

namespace claimboard::views {

/// What the user has entered, by the fields' ids.
using ChangeInput = QHash<QString, QString>;
using Changes = std::vector<engine::Change>;

struct ChangeField {
    enum class Kind : std::uint8_t {
        Text,
        Suggested, ///< Text, with choices to pick from.
        Fixed,     ///< One of the choices.
        Manifests,
    };

    QString id;
    QString caption;
    Kind kind = Kind::Text;
    /// They may depend on the fields above. The first is what a field starts with.
    std::function<QStringList(const engine::Inventory&, const ChangeInput&)> choices;
    QString help;
};

struct ChangeForm {
    QString title;
    std::vector<ChangeField> fields;
    /// An error about one field has its id as Place::field. Any thread may call it.
    std::function<Result<Changes>(const engine::Inventory&, const ChangeInput&)> make;
    bool isCommon = false; ///< Offered as a first step.
    /// The input that makes a step of this form again.
    std::function<Result<ChangeInput>(const engine::Inventory&, const engine::Step&)> inputOf;
};

std::vector<ChangeForm> changeForms();
/// The form that edits a step. There is none for those that only a plan or a fix makes.
std::optional<ChangeForm> formOf(const engine::Step& step);

/// The goals of two planners: a drain of each node, and a retry of each pod of something that waits.
ChangeForm maintenanceForm();
ChangeForm roomForm();

/// The two that add workloads: by class and count, and from manifests.
ChangeForm workloadForm();
ChangeForm manifestForm();

Error fieldError(const QString& id, const QString& message);
/// A count of replicas, or "max".
Result<std::int64_t> readReplicas(const ChangeInput& input);
QString replicasText(std::int64_t replicas);
Result<std::int64_t> readCount(const ChangeInput& input, const QString& id, std::int64_t least, std::int64_t most);

} // namespace claimboard::views
