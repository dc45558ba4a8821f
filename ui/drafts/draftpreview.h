#pragma once

#include "ui/preview/previewpanel.h"

namespace claimboard::views {
class DraftSession;
}

namespace claimboard::ui {

/// Where a draft would fit. It stays hidden until the draft has something to place.
class DraftPreview : public PreviewPanel
{
    Q_OBJECT

public:
    explicit DraftPreview(views::DraftSession& session, QWidget* parent = nullptr);

private:
    void follow();

    views::DraftSession& m_session;
    /// What was last asked about. The panel follows the cluster by itself.
    std::optional<std::vector<Value>> m_question;
};

} // namespace claimboard::ui
