#pragma once

#include "views/background/latestjob.h"
#include "views/drafts/devicecatalog.h"
#include "views/whatif/changeforms.h"

#include <QDialog>

namespace claimboard::ui {

class Actions;
class Field;

/// Asks for the fields of one change to rehearse. It deletes itself when it closes.
class ChangeDialog : public QDialog
{
    Q_OBJECT

public:
    ChangeDialog(Actions& actions, views::ChangeForm form, engine::InventoryPtr inventory, const QString& acceptText,
                 QWidget* parent);

    void fill(const views::ChangeInput& input);

signals:
    void made(const claimboard::views::Changes& changes);

private:
    struct Input {
        Field* field;
        QWidget* widget; ///< The field's input, or the editor inside it.
        QStringList choices;
    };

    QWidget* makeInput(std::size_t position);
    views::ChangeInput entered() const;
    /// Offers each field from that one on the choices that the fields above leave it.
    void offerChoices(std::size_t from);
    void openFiles(std::size_t position, const QStringList& paths);
    void showError(const Error& error);
    void submit();

    views::ChangeForm m_form;
    engine::InventoryPtr m_inventory;
    std::vector<Input> m_inputs;
    views::DeviceCatalog m_catalog;
    views::LatestJob m_catalogJob;
    views::LatestJob m_job;
};

} // namespace claimboard::ui
