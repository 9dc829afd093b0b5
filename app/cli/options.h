#pragma once

#include "core/base/diagnostic.h"

#include <CLI/CLI.hpp>
#include <QSize>
#include <QStringList>

/// What the files that declare commands share.
namespace toon::cli {

constexpr const char* inputHelp = "A .toonmat, a .toonlook, a model or builtin:NAME";

/// What each command does, once its options are read.
class Commands {
public:
    CLI::App& add(CLI::App& parent, const char* name, const char* help, std::function<Diagnostics()> action) {
        CLI::App* command = parent.add_subcommand(name, help);
        m_actions[command] = std::move(action);
        return *command;
    }
    /// Runs the one that `app` has parsed.
    Diagnostics run(const CLI::App& app) const {
        return m_actions.contains(&app) ? m_actions.at(&app)() : run(*app.get_subcommands().front());
    }

private:
    std::map<const CLI::App*, std::function<Diagnostics()>> m_actions;
};

/// An option whose text `read` takes in, or refuses by returning false.
CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& shape, const std::string& help,
                       const std::function<bool(const QString&)>& read);
CLI::Option* addText(CLI::App& command, const std::string& name, const std::string& shape, const std::string& help,
                     QString& value);
/// One that may be repeated or, if it is positional, takes all the rest.
CLI::Option* addTexts(CLI::App& command, const std::string& name, const std::string& shape, const std::string& help,
                      QStringList& values);
CLI::Option* addSize(CLI::App& command, const std::string& help, QSize& size);

void declareBakers(CLI::App& app, Commands& commands);

} // namespace toon::cli
