// The entry point of every test program that has no main() of its own.

#include "support/testrunner.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    claimboard::testing::isolateFromUser();
    const QCoreApplication application(argc, argv);
    return claimboard::testing::runTests(argc, argv);
}
