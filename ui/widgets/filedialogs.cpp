#include "ui/widgets/filedialogs.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace claimboard::ui {

namespace {

QFileDialog* newFileDialog(QWidget* parent, const QString& title, const QString& filter)
{
    auto* dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

} // namespace

void chooseFilesToOpen(QWidget* parent, const QString& title, const QString& filter,
                       std::function<void(const QStringList&)> done)
{
    QFileDialog* dialog = newFileDialog(parent, title, filter);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, std::move(done));
    dialog->open();
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestedName,
                      std::function<void(const QString&)> done)
{
    static const QRegularExpression unsuitable(QStringLiteral("[^\\w.-]+"),
                                               QRegularExpression::UseUnicodePropertiesOption);
    QFileDialog* dialog = newFileDialog(parent, title, filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog->selectFile(QString(suggestedName).replace(unsuitable, QStringLiteral("-")));
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(done));
    dialog->open();
}

} // namespace claimboard::ui
