#include "authoring/names.h"

#include "api/core/resourcelist.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::api {

namespace {

struct Names {
    Q_DECLARE_TR_FUNCTIONS(Names)
};

bool isLowerOrDigit(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
}

bool isLetterOrDigit(char letter)
{
    return isLowerOrDigit(letter) || (letter >= 'A' && letter <= 'Z');
}

/// Whether it begins and ends with a plain character, and has only those and `inner` ones between.
bool isWord(std::string_view text, bool (*isPlain)(char), std::string_view inner)
{
    return !text.empty() && isPlain(text.front()) && isPlain(text.back()) &&
           std::ranges::all_of(
               text, [&](char letter) { return isPlain(letter) || inner.find(letter) != std::string_view::npos; });
}

bool areWordsJoinedBy(std::string_view separators, std::string_view text, bool (*isPlain)(char))
{
    const std::size_t end = text.find_first_of(separators);
    return isWord(text.substr(0, end), isPlain, "-") &&
           (end == std::string_view::npos || areWordsJoinedBy(separators, text.substr(end + 1), isPlain));
}

QString checkNameLength(std::string_view text, int longest)
{
    if (text.empty())
        return Names::tr("A value is required.");
    return std::ssize(text) > longest ? Names::tr("Must have at most %n character(s).", nullptr, longest) : QString();
}

QString checkDomain(std::string_view name, int longest, bool (*isPlain)(char))
{
    if (QString problem = checkNameLength(name, longest); !problem.isEmpty())
        return problem;
    return areWordsJoinedBy(".", name, isPlain) ? QString()
                                                : Names::tr("Use lower-case letters, digits, '-' and '.', with a "
                                                            "letter or digit at each end and beside each dot.");
}

QString checkLabelWord(std::string_view word)
{
    if (QString problem = checkNameLength(word, 63); !problem.isEmpty())
        return problem;
    return isWord(word, isLetterOrDigit, "-_.")
               ? QString()
               : Names::tr("Use letters, digits, '-', '_' and '.', with a letter or digit at each end.");
}

} // namespace

QString checkDnsLabel(std::string_view name)
{
    if (QString problem = checkNameLength(name, 63); !problem.isEmpty())
        return problem;
    return isWord(name, isLowerOrDigit, "-")
               ? QString()
               : Names::tr("Use lower-case letters, digits and '-', with a letter or digit at each end.");
}

QString checkDnsSubdomain(std::string_view name)
{
    return checkDomain(name, 253, isLowerOrDigit);
}

QString checkDriverName(std::string_view name)
{
    // The server lowers a driver's name before it checks it.
    return checkDomain(name, 63, isLetterOrDigit);
}

QString checkPoolName(std::string_view name)
{
    if (QString problem = checkNameLength(name, 253); !problem.isEmpty())
        return problem;
    return areWordsJoinedBy("./", name, isLowerOrDigit) ? QString()
                                                        : Names::tr("Use lower-case letters, digits, '-', '.' and '/', "
                                                                    "with a letter or digit at each end of each part.");
}

QString checkAttributeName(std::string_view name)
{
    // The server checks only names of one or two parts.
    if (std::ranges::count(name, '/') > 1)
        return {};
    const std::size_t slash = name.find('/');
    if (slash != std::string_view::npos && !checkDriverName(name.substr(0, slash)).isEmpty())
        return Names::tr("The part before '/' must be a domain of at most 63 characters, such as gpu.example.com.");
    const std::string_view identifier = name.substr(slash + 1);
    if (QString problem = checkNameLength(identifier, 32); !problem.isEmpty())
        return problem;
    const bool isIdentifier =
        (identifier.front() < '0' || identifier.front() > '9') &&
        std::ranges::all_of(identifier, [](char letter) { return isLetterOrDigit(letter) || letter == '_'; });
    return isIdentifier ? QString()
                        : Names::tr("Use letters, digits and '_' for the name, and do not begin it with a digit.");
}

QString checkFullAttributeName(std::string_view name)
{
    if (!name.empty() && name.find('/') == std::string_view::npos)
        return Names::tr("Give the domain too, as in gpu.example.com/model.");
    return checkAttributeName(name);
}

QString checkLabelKey(std::string_view key)
{
    const std::size_t slash = key.find('/');
    if (slash != std::string_view::npos && !checkDnsSubdomain(key.substr(0, slash)).isEmpty())
        return Names::tr("The part before '/' must be a lower-case domain, such as example.com.");
    return checkLabelWord(key.substr(slash + 1));
}

QString checkLabelValue(std::string_view value)
{
    return value.empty() ? QString() : checkLabelWord(value);
}

QString checkExtendedResourceName(std::string_view name)
{
    if (!isExtendedResource(name))
        return Names::tr("Use a name with a domain outside kubernetes.io, such as example.com/gpu.");
    return checkLabelKey(name);
}

} // namespace claimboard::api
