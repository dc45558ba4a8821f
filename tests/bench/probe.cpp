#include "probe.h"

#include "translations/translations.h"

#include <QApplication>

#include <algorithm>
#include <array>
#include <cstdio>
#include <map>

namespace claimboard::bench {

void report(const QString& name)
{
    std::puts(qPrintable(name));
    std::fflush(stdout);
}

void report(const QString& name, double value)
{
    report(name + u'=' + QString::number(value));
}

} // namespace claimboard::bench

int main(int argc, char** argv)
{
    using namespace claimboard::bench;
    const std::map<std::string_view, void (*)(const QStringList&)> probes{
        {"engine", timeEngine}, {"to-yaml", convertToYaml}, {"yaml-cpp", loadWithYamlCpp}, {"browse", browse},
        {"use", useWindow},     {"overview", showOverview}, {"waiting", watchWaiting}};
    const auto probe = probes.find(argc > 2 ? argv[1] : "");
    if (probe == probes.end())
        qFatal("This program is for tests/bench/run.");

    QStringList arguments;
    for (int index = 2; index < argc; ++index)
        arguments.append(QString::fromLocal8Bit(argv[index]));
    std::optional<QApplication> application;
    if (std::ranges::count(std::array{browse, useWindow, showOverview, watchWaiting}, probe->second) > 0) {
        application.emplace(argc, argv);
        claimboard::installTranslations(QLocale::c());
    }
    probe->second(arguments);
    return 0;
}
