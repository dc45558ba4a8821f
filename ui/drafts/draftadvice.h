#pragma once

#include "views/drafts/draftstore.h"

#include <QWidget>

#include <optional>

namespace claimboard::views {
class DraftSession;
}

namespace claimboard::ui {

class Banner;
class Context;

/// Banners about a draft as a whole, each with its remedy: another's change, a replacement that was cut short, a
/// version or a kind that the cluster does not serve, and claims named where older guides put them.
class DraftAdvice : public QWidget
{
    Q_OBJECT

public:
    DraftAdvice(Context& context, views::DraftSession& session, QWidget* parent = nullptr);

    void refresh();
    /// Hides it whatever it has to say.
    void setMuted(bool isMuted);

signals:
    /// The user wants to open another draft, for the same cluster.
    void draftRequested(const claimboard::views::Draft& draft);

private:
    struct Topic {
        Banner* banner;
        QStringList shown;

        /// Hides the banner if `facts` is empty. Returns whether they have changed, so that it must be refilled.
        bool turnsTo(const QStringList& facts);
    };

    void adviseOnInterruption();
    void adviseOnChange();
    void adviseOnDefinition();
    void adviseOnVersion();
    void adviseOnMisplacedClaims();

    Context& m_context;
    views::DraftSession& m_session;
    Topic m_interruption;
    Topic m_change;
    Topic m_definition;
    Topic m_version;
    Topic m_misplaced;
    bool m_isMuted = false;
};

} // namespace claimboard::ui
