// The forms of changeforms.h that add workloads.

#include "authoring/intake.h"
#include "base/text.h"
#include "cluster/scenario/scenariofile.h"
#include "inventory/largestrequest.h"
#include "manifest/documents/documents.h"
#include "manifest/yaml/yaml.h"
#include "views/kinds/kindtable.h"
#include "views/whatif/changeforms.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::views {

namespace {

struct WorkloadFormText {
    Q_DECLARE_TR_FUNCTIONS(WhatIf)
};

auto startingWith(const QString& text)
{
    return [text](const engine::Inventory&, const ChangeInput&) { return QStringList{text}; };
}

ChangeField namespaceField()
{
    return {QStringLiteral("namespace"), kindName(api::kind::Namespace), ChangeField::Kind::Suggested,
            [](const engine::Inventory& inventory, const ChangeInput&) {
                QStringList names{QStringLiteral("default")};
                for (const auto& entry : inventory.snapshot->table(api::kind::Namespace))
                    names.append(toQString(entry.first.name));
                names.removeDuplicates();
                return names;
            }};
}

QStringList classNamesBySize(const engine::Inventory& inventory, const ChangeInput& /*input*/)
{
    std::vector<engine::Supply> classes = inventory.classes;
    std::ranges::stable_sort(classes, std::greater(), [](const engine::Supply& one) { return one.tally.total; });
    QStringList names;
    for (const engine::Supply& one : classes)
        names.append(toQString(one.name));
    return names;
}

std::vector<const engine::Supply*> modelsOfClass(const engine::Inventory& inventory, const ChangeInput& input)
{
    const Atom className(input.value(QStringLiteral("class")).toStdString());
    std::vector<const engine::Supply*> models;
    for (const engine::Supply& model : inventory.models) {
        if (std::ranges::count(model.sample->classes, className, &engine::Unit::InClass::className) > 0)
            models.push_back(&model);
    }
    return models;
}

QStringList modelNames(const engine::Inventory& inventory, const ChangeInput& input)
{
    QStringList names{WorkloadFormText::tr("Any")};
    for (const engine::Supply* model : modelsOfClass(inventory, input))
        names.append(toQString(model->name));
    return names;
}

/// A name that nothing in the cluster has, since a submitted object would replace its namesake.
QStringList unusedWorkloadName(const engine::Inventory& inventory, const ChangeInput& /*input*/)
{
    const std::vector<const api::Workload*> taken = inventory.snapshot->all<api::Workload>(api::kind::Deployment);
    for (int number = 1;; ++number) {
        const std::string name = "trial-" + std::to_string(number);
        if (std::ranges::count(taken, name, &api::Workload::name) == 0)
            return {toQString(name)};
    }
}

template <typename T>
std::shared_ptr<T> trialObject(api::GroupKind kind, const ChangeInput& input, const std::string& suffix = {})
{
    auto object = std::make_shared<T>();
    object->kind = kind;
    object->ns = Atom(input.value(QStringLiteral("namespace")).toStdString());
    object->name = input.value(QStringLiteral("name")).toStdString() + suffix;
    return object;
}

Result<Changes> makeWorkload(const engine::Inventory& inventory, const ChangeInput& input)
{
    for (const QString& id : {QStringLiteral("name"), QStringLiteral("namespace"), QStringLiteral("class")}) {
        if (input.value(id).isEmpty())
            return fieldError(id, WorkloadFormText::tr("This is required."));
    }
    const Result<std::int64_t> count = readCount(input, QStringLiteral("count"), 1, api::maxDevicesPerClaim);
    const Result<std::int64_t> replicas = readReplicas(input);
    if (!count || !replicas)
        return count ? replicas.error() : count.error();

    api::Alternative request{.className = Atom(input.value(QStringLiteral("class")).toStdString()), .count = *count};
    for (const engine::Supply* model : modelsOfClass(inventory, input)) {
        if (toQString(model->name) == input.value(QStringLiteral("model")))
            request.selectors = {engine::modelSelector(*model->sample)};
    }
    const auto claimTemplate =
        trialObject<api::ResourceClaimTemplate>(api::kind::ResourceClaimTemplate, input, "-devices");
    claimTemplate->spec.requests = {{"devices", {request}}};
    const auto workload = trialObject<api::Workload>(api::kind::Deployment, input);
    api::PodSpec& pod = workload->podSets.emplace_back().spec;
    pod.claims = {{.name = "devices", .templateName = claimTemplate->name}};
    pod.containers = {{.name = Atom("main"), .claimNames = {"devices"}}};
    if (inventory.snapshot->find(workload->ref()))
        return fieldError(QStringLiteral("name"), WorkloadFormText::tr("There is a Deployment of that name already."));
    return Changes{engine::Submit{{workload, claimTemplate}, *replicas}};
}

Result<ChangeInput> workloadInput(const engine::Inventory& inventory, const engine::Step& step)
{
    const auto& submit = std::get<engine::Submit>(step.changes.front());
    const auto* claimTemplate = api::objectAs<api::ResourceClaimTemplate>(submit.objects.back().get());
    if (!claimTemplate)
        return ChangeInput();
    const api::Alternative& request = claimTemplate->spec.requests.front().alternatives.front();
    ChangeInput input{{QStringLiteral("name"), toQString(submit.objects.front()->name)},
                      {QStringLiteral("namespace"), toQString(claimTemplate->ns)},
                      {QStringLiteral("class"), toQString(request.className)},
                      {QStringLiteral("count"), QString::number(request.count)},
                      {QStringLiteral("replicas"), replicasText(submit.replicas.value_or(1))}};
    for (const engine::Supply* model : modelsOfClass(inventory, input)) {
        if (request.selectors == std::vector{engine::modelSelector(*model->sample)})
            input.insert(QStringLiteral("model"), toQString(model->name));
    }
    return input;
}

/// It names the first problem, and has all of them as its causes, for the editor to mark.
Error manifestError(const QString& id, const Error& refusal)
{
    const std::vector<Problem> problems =
        refusal.causes.empty() ? std::vector<Problem>{{refusal.place, refusal.message}} : refusal.causes;
    Error error = fieldError(id, problems.front().toString());
    error.causes = problems;
    return error;
}

Result<Changes> makeSubmission(const engine::Inventory& inventory, const ChangeInput& input)
{
    const QString id = QStringLiteral("manifests");
    const Result<std::vector<Document>> documents = parseDocuments(input.value(id).toStdString());
    if (!documents)
        return manifestError(id, documents.error());
    if (documents->empty())
        return fieldError(id, WorkloadFormText::tr("Paste a manifest, or open a file."));

    engine::Submit submit;
    const QString ns = input.value(QStringLiteral("namespace"));
    submit.defaultNamespace = Atom(ns.isEmpty() ? "default" : ns.toStdString());
    Result<api::Intake> intake = api::takeIn(*documents, *inventory.snapshot, submit.defaultNamespace);
    if (!intake)
        return manifestError(id, intake.error());
    submit.objects = std::move(intake->objects);
    submit.manifests = std::move(intake->manifests);
    submit.warnings = std::move(intake->warnings);
    if (!input.value(QStringLiteral("replicas")).isEmpty()) {
        const Result<std::int64_t> replicas = readReplicas(input);
        if (!replicas)
            return replicas.error();
        submit.replicas = *replicas;
    }
    return Changes{std::move(submit)};
}

Result<ChangeInput> submissionInput(const engine::Inventory& /*inventory*/, const engine::Step& step)
{
    const auto& submit = std::get<engine::Submit>(step.changes.front());
    const Result<std::vector<Value>> manifests = cluster::manifestsOf(submit);
    if (!manifests)
        return manifests.error();
    std::vector<std::string> texts;
    std::ranges::transform(*manifests, std::back_inserter(texts), toYaml);
    return ChangeInput{{QStringLiteral("manifests"), toQString(join(texts, "---\n"))},
                       {QStringLiteral("namespace"), toQString(submit.defaultNamespace)},
                       {QStringLiteral("replicas"), submit.replicas ? replicasText(*submit.replicas) : QString()}};
}

} // namespace

ChangeForm workloadForm()
{
    using Kind = ChangeField::Kind;
    return {WorkloadFormText::tr("Add a workload"),
            {{QStringLiteral("name"), WorkloadFormText::tr("Name"), Kind::Text, unusedWorkloadName},
             namespaceField(),
             {QStringLiteral("class"), kindName(api::kind::DeviceClass), Kind::Suggested, classNamesBySize},
             {QStringLiteral("model"), WorkloadFormText::tr("Model"), Kind::Fixed, modelNames},
             {QStringLiteral("count"), WorkloadFormText::tr("Devices for each pod"), Kind::Text,
              startingWith(QStringLiteral("1"))},
             {QStringLiteral("replicas"), WorkloadFormText::tr("Replicas"), Kind::Text,
              startingWith(QStringLiteral("1")), WorkloadFormText::tr("A number, or max for as many as fit.")}},
            makeWorkload,
            true,
            workloadInput};
}

ChangeForm manifestForm()
{
    return {WorkloadFormText::tr("Add from YAML"),
            {{QStringLiteral("manifests"), WorkloadFormText::tr("Manifests"), ChangeField::Kind::Manifests},
             namespaceField(),
             {QStringLiteral("replicas"),
              WorkloadFormText::tr("Replicas"),
              ChangeField::Kind::Text,
              {},
              WorkloadFormText::tr("A number, or max. Empty keeps what is written.")}},
            makeSubmission,
            true,
            submissionInput};
}

} // namespace claimboard::views
