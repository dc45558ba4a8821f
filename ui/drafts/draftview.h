#pragma once

namespace claimboard::ui {

/// How a draft is shown when it opens.
enum class DraftView { Form, Yaml };

} // namespace claimboard::ui
