#pragma once

#include "ui/shell/page.h"

#include <map>

class QLineEdit;

namespace claimboard::ui {

class Banner;
class ClusterCard;
class Label;

/// Every context of the kubeconfig, the demo and the open files. It is also the first page while none is open.
class ClustersPage : public Page
{
    Q_OBJECT

public:
    explicit ClustersPage(Context& context);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* signInCard();
    void refresh();
    void refreshKubeconfigNotes();

    QLineEdit* m_filter;
    Label* m_source;
    Banner* m_kubeconfigTrouble;
    QVBoxLayout* m_cardArea;
    std::map<QString, ClusterCard*> m_cards;
};

} // namespace claimboard::ui
