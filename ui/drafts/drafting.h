#pragma once

#include "api/meta/object.h"
#include "ui/drafts/draftview.h"

// The ways into the editor, for features that begin a draft of their own.

namespace claimboard::cluster {
class Cluster;
}

namespace claimboard::views {
struct Draft;
}

namespace claimboard::ui {

class Context;

/// Opens a draft over the current page. It needs its `kind`, `ns` and `text`, and in `bases` the objects that it
/// changes. Where no form can hold the text, the YAML shows. The page previews, copies, reviews and submits it.
void openDraft(Context& context, cluster::Cluster& cluster, views::Draft draft, DraftView view);

/// Fetches the object and opens a draft of it. The YAML view has its status too.
void editObject(Context& context, cluster::Cluster& cluster, const api::ObjectRef& ref, DraftView view);

} // namespace claimboard::ui
