#pragma once

#include "api/meta/object.h"

// The ways into the editor, for features that begin a draft of their own.

namespace claimboard::cluster {
class Cluster;
}

namespace claimboard::views {
struct Draft;
}

namespace claimboard::ui {

class Context;
struct Registry;

enum class DraftView { Form, Yaml };

/// Opens a draft over the current page. It needs its `kind`, `ns` and `text`, and in `bases` the objects that it
/// changes. Where no form can hold the text, the YAML shows. The page previews, copies, reviews and submits it.
void openDraft(Context& context, cluster::Cluster& cluster, views::Draft draft, DraftView view);

/// Fetches the object and opens a draft of it. The YAML view has its status too.
void editObject(Context& context, cluster::Cluster& cluster, const api::ObjectRef& ref, DraftView view);

/// What Create does for a kind without a handler of its own: asks for the cluster, the way and the namespace.
void askAndCreate(Context& context, Atom kind);

/// Create, Edit and YAML for every kind, Pod Scheduling Readiness, and the recovery of drafts.
void registerEditor(Registry& registry);

} // namespace claimboard::ui
