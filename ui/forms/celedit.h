#pragma once

#include "ui/forms/textarea.h"
#include "views/drafts/suggestions.h"

#include <functional>

class QCompleter;
class QStringListModel;

namespace claimboard::ui {

/// An input for one selector. It completes as the user types, or on Ctrl+Space, and underlines what does not compile.
class CelEdit : public TextArea
{
    Q_OBJECT

public:
    /// Gives the devices whose keys and values are offered.
    using Devices = std::function<const views::ClassCatalog&()>;

    CelEdit(const QString& expression, Devices devices, const api::Release& release, QWidget* parent = nullptr);

    /// Why the text does not compile, or nothing.
    QString error() const { return m_error; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void check();
    void suggest();
    void insertSuggestion(const QModelIndex& index);

    Devices m_devices;
    api::Release m_release;
    QStringListModel* m_labels;
    QCompleter* m_completer;
    views::Suggestions m_suggestions;
    QString m_error;
};

} // namespace claimboard::ui
