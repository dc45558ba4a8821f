#pragma once

#include <QObject>
#include <QString>

#include <memory>

namespace claimboard::testing {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* className, TestFactory factory);

/// Points HOME, the XDG folders and KUBECONFIG at an empty folder. Call it before the application object exists.
void isolateFromUser();

/// The user's cache folder as it was before isolateFromUser(), where downloaded programs are kept.
QString userCacheFolder();
/// The user's home folder as it was before isolateFromUser(), for the package manager's settings.
QString userHomeFolder();

/// Runs the class that the first argument names, in any letter case, or every class. Qt Test reads the rest.
int runTests(int argc, char** argv);

/// A path below the checkout.
QString sourcePath(const QString& relativePath);

/// A path below the optional folder of other people's data, or an empty string when it is absent.
QString sharedDataPath(const QString& relativePath);

} // namespace claimboard::testing

/// Adds a test class to its program. The class is named like its file: QuantityTest in quantitytest.cpp.
#define CLAIMBOARD_TEST(Class)                                                                                         \
    [[maybe_unused]] static const bool registered##Class = claimboard::testing::registerTest(                          \
        #Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
