#include "ui/forms/startingpointbox.h"

#include "ui/forms/manifestform.h"
#include "views/drafts/draftsession.h"
#include "views/drafts/manifests.h"
#include "views/forms/claimdraft.h"
#include "views/forms/workloads.h"

namespace claimboard::ui {

namespace {

QString copyTitleOf(const api::ObjectRef& source)
{
    return StartingPointBox::tr("A copy of %1").arg(views::describe(source));
}

} // namespace

StartingPointBox::StartingPointBox(ManifestForm& form, views::ClaimDraft& claim)
    : ChoiceBox(Entry::Pick)
    , m_form(form)
    , m_claim(claim)
{
    connect(&form.session(), &views::DraftSession::catalogChanged, this, &StartingPointBox::offer);
    connect(this, &ChoiceBox::chosen, this, &StartingPointBox::take);
    offer();
}

void StartingPointBox::offer()
{
    constexpr std::size_t mostSources = 200;
    m_points = views::startingPoints(m_form.catalog(), m_form.release());
    m_sources = views::claimSources(*m_form.session().cluster().snapshot(), m_form.session().target().ns);
    m_sources.resize(std::min(m_sources.size(), mostSources));

    Choices choices{{{}, tr("Your own requests")}};
    for (const views::StartingPoint& point : m_points)
        choices.push_back({.value = point.title, .refusal = point.refusal});
    for (const api::ObjectRef& source : m_sources)
        choices.push_back({copyTitleOf(source)});
    setChoices(std::move(choices));
}

void StartingPointBox::take()
{
    emit failed({});
    const QString title = value();
    if (const auto point = std::ranges::find(m_points, title, &views::StartingPoint::title); point != m_points.end()) {
        apply(point->devices);
    } else if (const auto source = std::ranges::find(m_sources, title, copyTitleOf); source != m_sources.end()) {
        m_form.session().cluster().fetch(*source, this, [this, title](const Result<Value>& manifest) {
            if (title == value() && manifest)
                apply(views::devicesOf(*manifest));
            else if (title == value())
                emit failed(manifest.error().message);
        });
    } else if (!m_own.isNull()) {
        apply(Value(m_own));
    }
}

void StartingPointBox::apply(const Value& devices)
{
    if (const Value& current = m_form.draft().at(m_claim.devices()); current != m_applied)
        m_own = current;
    m_applied = devices;
    m_form.restructure([&] {
        m_claim.setDevices(devices);
        return std::nullopt;
    });
}

} // namespace claimboard::ui
