#pragma once

#include "views/background/latestjob.h"
#include "views/whatif/changeforms.h"

#include <QDialog>

namespace claimboard::ui {

class Field;

/// Asks for the fields of one change to rehearse. It deletes itself when it closes.
class ChangeDialog : public QDialog
{
    Q_OBJECT

public:
    ChangeDialog(views::ChangeForm form, engine::InventoryPtr inventory, QWidget* parent);

signals:
    void made(const claimboard::engine::Change& change);

private:
    struct Input {
        Field* field;
        QStringList choices;
    };

    QWidget* makeInput(std::size_t position);
    views::ChangeInput entered() const;
    /// Offers each field from that one on the choices that the fields above leave it.
    void offerChoices(std::size_t from);
    void openFiles(Field* field);
    void submit();

    views::ChangeForm m_form;
    engine::InventoryPtr m_inventory;
    std::vector<Input> m_inputs;
    views::LatestJob m_job;
};

} // namespace claimboard::ui
