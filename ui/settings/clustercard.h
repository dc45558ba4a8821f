#pragma once

#include "ui/widgets/card.h"
#include "views/clusters/clustercatalog.h"

#include <QTimer>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;

namespace claimboard::ui {

class CardTable;
class Chip;
class Context;
class Field;
class HintBanner;

/// One context, the demo or a file on the Clusters page: its state, the button that opens or closes it, and what the
/// user has chosen for it.
class ClusterCard : public Card
{
    Q_OBJECT

public:
    ClusterCard(Context& context, const views::ClusterEntry& entry, QWidget* parent = nullptr);

    void refresh(const views::ClusterEntry& entry);

private:
    void addPreferences();
    void savePreferences();
    void refreshWarnings(const QStringList& warnings);

    Context& m_context;
    views::ClusterEntry m_entry;
    Chip* m_status;
    QPushButton* m_options;
    QPushButton* m_toggle;
    HintBanner* m_trouble;
    CardTable* m_warnings = nullptr;
    QWidget* m_preferences = nullptr;
    QComboBox* m_colour = nullptr;
    QCheckBox* m_readOnly = nullptr;
    QCheckBox* m_packsPods = nullptr;
    QLineEdit* m_namespaces = nullptr;
    Field* m_namespacesField = nullptr;
    QLineEdit* m_prometheus = nullptr;
    Field* m_prometheusField = nullptr;
    QTimer m_tick;
};

} // namespace claimboard::ui
