#include "ui/devices/metadatacard.h"

#include "cluster/cluster.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/label.h"
#include "views/details/subject.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>

namespace claimboard::ui {

MetadataCard::MetadataCard(Context& /*context*/, views::Subject& subject, QWidget* parent)
    : Card(tr("Device Metadata"), parent)
    , m_subject(subject)
    , m_choice(new QComboBox)
    , m_path((new Label({}, Type::Code))->elided())
    , m_json(new QPlainTextEdit)
    , m_note(note())
{
    m_choice->setAccessibleName(tr("Metadata file"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_json->setAccessibleName(tr("Expected content"));
    m_json->setReadOnly(true);
    m_json->setTabChangesFocus(true);
    m_json->setFont(Theme::font(Type::Code));
    m_json->setFixedHeight(8 * Theme::controlHeight());

    addControl(new Chip(tr("Derived from the slice")));
    addControl(m_choice);
    add(row({m_path, stretch,
             button(tr("Copy Path"), ButtonLook::Link, this,
                    [this] { QGuiApplication::clipboard()->setText(m_path->text()); }),
             button(tr("Copy JSON"), ButtonLook::Link, this,
                    [this] { QGuiApplication::clipboard()->setText(m_json->toPlainText()); })},
            space::m));
    add(m_json);
    add(m_note);
    hide();

    connect(m_choice, &QComboBox::currentIndexChanged, this, &MetadataCard::showFile);
    connect(&subject, &views::Subject::changed, this, &MetadataCard::fetchSlices);
    fetchSlices();
}

void MetadataCard::fetchSlices()
{
    const auto* claim = m_subject.as<api::ResourceClaim>();
    const bool applies = claim && views::mayHaveDeviceMetadata(*m_subject.snapshot(), *claim);
    auto known = std::exchange(m_slices, {});
    if (!applies) {
        m_files.clear();
        return hide();
    }
    for (const api::ObjectPtr& slice : views::slicesOfClaim(*m_subject.snapshot(), *claim)) {
        if (m_slices.insert(known.extract(slice)).inserted)
            continue;
        m_slices[slice] = std::nullopt;
        m_subject.cluster().fetch(slice->ref(), this, [this, slice](const Result<Value>& manifest) {
            if (const auto wanted = m_slices.find(slice); wanted != m_slices.end()) {
                wanted->second = manifest ? *manifest : Value();
                derive();
            }
        });
    }
    derive();
}

void MetadataCard::derive()
{
    std::vector<Value> slices;
    for (const auto& entry : m_slices) {
        const std::optional<Value>& manifest = entry.second;
        if (!manifest)
            return;
        slices.push_back(*manifest);
    }
    std::vector<views::MetadataFile> files = views::deviceMetadataFiles(m_subject.manifest(), slices);
    if (files == m_files)
        return;

    const QString chosen = m_choice->currentText();
    m_choice->clear();
    m_files = std::move(files);
    for (const views::MetadataFile& file : m_files)
        m_choice->addItem(tr("Request %1, driver %2").arg(file.request, file.driver));
    m_choice->setCurrentText(chosen);
    m_choice->setHidden(m_files.size() < 2);
    setHidden(m_files.empty());
}

void MetadataCard::showFile()
{
    if (m_choice->currentIndex() < 0)
        return;
    const views::MetadataFile& file = m_files[m_choice->currentIndex()];
    m_path->setText(file.path);
    m_json->setPlainText(file.json);
    m_note->setText(file.lacksAttributes
                        ? tr("A device is in no slice that you can read, so its attributes are missing here.")
                        : tr("This was not read from a container. The file is there only if the driver opts in, and "
                             "the driver may put other attributes into it."));
}

} // namespace claimboard::ui
