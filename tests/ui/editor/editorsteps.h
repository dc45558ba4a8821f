#pragma once

#include "cluster/cluster.h"
#include "ui/windowfixture.h"

#include <QTest>

namespace claimboard::ui {
class YamlEditor;
}

// Steps that the editor's tests share. Each returns false, or null, where the window does not follow.

namespace claimboard::testing {

/// From a kind's list to a blank draft in the namespace "default". `way` is From Form or From YAML.
[[nodiscard]] bool beginDraft(WindowFixture& window, QAnyStringView list, QAnyStringView way = "From YAML");
/// The same, with this text in the editor.
[[nodiscard]] bool beginDraftOf(WindowFixture& window, QAnyStringView list, const QString& text);
/// From an object's page to its YAML.
[[nodiscard]] bool beginEditing(WindowFixture& window, QAnyStringView route);

ui::YamlEditor* yamlEditor(WindowFixture& window);
/// Selects the first `before` in the editor, and pastes over it.
[[nodiscard]] bool retype(WindowFixture& window, QAnyStringView before, QAnyStringView after);
/// Waits for a mark with these words on the first line that has `lineText`.
[[nodiscard]] bool waitForMark(WindowFixture& window, QAnyStringView lineText, QAnyStringView words = {});

/// A claim in v1, for the namespace "default".
QString claimText(const char* name, int count = 1, const char* className = "gpu.nvidia.com");
/// Null if the cluster has no such object.
Value liveObject(cluster::Cluster& cluster, const api::ObjectRef& ref);
/// The count of a claim's first request, in any version.
int firstCount(const Value& claim);

} // namespace claimboard::testing
