#include "manifest/documents/kubectloutput.h"

#include "base/text.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace claimboard {

namespace {

class KubectlOutput
{
    Q_DECLARE_TR_FUNCTIONS(KubectlOutput)
};

} // namespace

std::optional<Error> recogniseKubectlOutput(const SourceText& source)
{
    // The first line may be the command, copied from the terminal along with its output.
    static const QRegularExpression description(
        QStringLiteral(R"(\A\s*(.*\n)?Name: +\S.*\n(.*\n){0,12}(Labels|Annotations):)"));
    static const QRegularExpression table(QStringLiteral(R"(\A\s*(.*\n)?(NAMESPACE +)?(NAME|LAST SEEN) {2,}[A-Z])"));
    constexpr std::size_t headBytes = 4096;
    const QString head = toQString(source.text().substr(0, headBytes));
    const auto errorAt = [&](std::size_t offset, const QString& message, const QString& nextStep) {
        return Error{.message = message, .nextStep = nextStep, .place = source.placeAt(offset)};
    };

    if (head.contains(description)) {
        return errorAt(0, KubectlOutput::tr("This is the output of kubectl describe, which is no manifest."),
                       KubectlOutput::tr("Pass the output of kubectl get -o yaml instead."));
    }
    if (head.contains(table)) {
        return errorAt(0, KubectlOutput::tr("This is a table from kubectl get, which is no manifest."),
                       KubectlOutput::tr("Pass the output of kubectl get -o yaml instead."));
    }
    if (const std::size_t logs = source.text().find("\n==== START logs for "); logs != std::string_view::npos) {
        return errorAt(logs + 1, KubectlOutput::tr("This is the output of kubectl cluster-info dump, with logs in it."),
                       KubectlOutput::tr("Run it with --output-directory, and pass that folder."));
    }
    return std::nullopt;
}

} // namespace claimboard
