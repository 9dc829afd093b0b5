#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "core/assets/builtin_meshes.h"
#include "core/assets/image.h"
#include "core/export/exporter.h"

#include <CLI/CLI.hpp>
#include <QRegularExpression>

#include <cstdio>

namespace toon::cli {
namespace {

enum ExitCode { Success = 0, BadInput = 1, BadUsage = 2 };

constexpr const char* inputHelp = "A .toonmat, a .toonlook, a model or builtin:NAME";

/// An option whose text `read` takes in, or refuses by returning false.
CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& shape, const std::string& help,
                       const std::function<bool(const QString&)>& read) {
    const auto take = [=](const CLI::results_t& texts) {
        for (const std::string& text : texts)
            if (!read(QString::fromStdString(text)))
                throw CLI::ValidationError(name, "expected " + shape + ", found \"" + text + '"');
        return true;
    };
    return command.add_option(name, CLI::callback_t(take), help)->type_name(shape);
}

CLI::Option* addText(CLI::App& command, const std::string& name, const std::string& shape, const std::string& help,
                     QString& value) {
    return addOption(command, name, shape, help, [&value](const QString& text) { return !(value = text).isEmpty(); });
}

std::optional<glm::vec3> parseVector(const QString& text) {
    const QStringList parts = text.split(',');
    bool isValid = parts.size() == 3;
    glm::vec3 vector;
    for (int i = 0; i < 3 && isValid; ++i)
        isValid = std::abs(vector[i] = parts[i].toFloat(&isValid)) < 1e9f && isValid;
    return isValid ? std::optional(vector) : std::nullopt;
}

void addVector(CLI::App& command, const std::string& name, const std::string& help, std::optional<glm::vec3>& value) {
    addOption(command, name, "x,y,z", help,
              [&value](const QString& text) { return (value = parseVector(text)).has_value(); });
}

void addPlacementOptions(CLI::App& command, PlacementOptions& placement) {
    const auto addAxis = [&](const std::string& name, const std::string& help, std::optional<Axis>& axis) {
        addOption(command, name, "x|-x|y|-y|z|-z", help, [&axis](const QString& text) {
            const auto index = axisNames.indexOf((text.size() == 1 ? '+' + text : text).toLower());
            axis = Axis(std::max<qsizetype>(index, 0));
            return index >= 0;
        });
    };
    addAxis("--up", "Where the model's top points without this option [y]", placement.up);
    addAxis("--forward", "Where it faces without this option [z]", placement.forward);
    command.add_option("--scale", placement.scale, "Multiplies the model's size [1]")
        ->check(CLI::Range(Placement::leastScale, Placement::mostScale));
}

void addMotionOptions(CLI::App& command, ViewOptions& view) {
    addText(command, "--animation", "NAME", "One of the model's clips, which loops", view.animation);
    addOption(command, "--time", "S", "Seconds into the clip, the springs' motion and animated materials [0]",
              [&](const QString& text) {
                  bool isNumber = false;
                  return std::abs(view.time = text.toDouble(&isNumber)) <= 1e6 && isNumber;
              });
    addOption(command, "--morph", "NAME=WEIGHT", "Sets a morph or an expression; may be repeated",
              [&](const QString& text) {
                  bool isNumber = false;
                  const float weight = view.pose.expressions[text.section('=', 0, -2)] =
                      text.section('=', -1).toFloat(&isNumber);
                  return text.indexOf('=') > 0 && isNumber && std::abs(weight) <= Pose::mostWeight;
              })
        ->take_all();
    addOption(command, "--bone", "NAME=x,y,z", "Turns a bone by degrees about the world's axes; may be repeated",
              [&](const QString& text) {
                  const std::optional<glm::vec3> degrees = parseVector(text.section('=', -1));
                  view.pose.turns[text.section('=', 0, -2)] = degrees.value_or(glm::vec3(0.0f));
                  return text.indexOf('=') > 0 && degrees;
              })
        ->take_all();
    addOption(command, "--wind", "x,y,z", "Blows on the spring bones, in metres a second", [&](const QString& text) {
        return (view.wind = parseVector(text)) && glm::length(*view.wind) <= Physics::strongest;
    });
    addOption(command, "--spring", "BONE", "Makes a bone and those below it swing; may be repeated",
              [&](const QString& text) {
                  view.springChains << text;
                  return true;
              })
        ->take_all();
    command.add_flag("--no-springs", view.isStiff, "Holds the spring bones still");
}

void addViewOptions(CLI::App& command, ViewOptions& view) {
    addText(command, "input", "INPUT", inputHelp, view.input)->required();
    addOption(command, "--size", "WxH", "In pixels, up to 16384 a side [1024x1024]", [&](const QString& text) {
        const QRegularExpressionMatch match = QRegularExpression(R"(^(\d{1,5})[xX](\d{1,5})$)").match(text);
        view.size = {match.captured(1).toInt(), match.captured(2).toInt()};
        return !view.size.isEmpty() && std::max(view.size.width(), view.size.height()) <= largestImageSide;
    });
    addText(command, "--mesh", "NAME|FILE",
            "What a material is shown on: " + builtinMeshNames.join(", ").toStdString() + " or a model [sphere]",
            view.mesh);
    addVector(command, "--eye", "Where the camera is", view.eye);
    addVector(command, "--target", "What it looks at", view.target);
    addOption(command, "--fov", "1..170", "Vertical field of view, in degrees [30]", [&](const QString& text) {
        view.fov = text.toFloat();
        return *view.fov >= 1.0f && *view.fov <= 170.0f;
    });
    addVector(command, "--light", "The direction toward the sun", view.light);
    command.add_option("--samples", view.samples, "Per pixel, as far as the driver allows [4]")
        ->check(CLI::Range(1, 64));
    addOption(command, "--background", "#rrggbb|transparent", "What is behind the model", [&](const QString& text) {
        view.isTransparent = text == "transparent";
        if (const QColor named(text); named.isValid())
            view.background = Color::fromBytes(named.red(), named.green(), named.blue());
        return view.background.has_value();
    });
    addOption(command, "--add", "NODE", "Adds an effect to every material; may be repeated", [&](const QString& text) {
        view.effects << text;
        return true;
    })->take_all();
    addOption(command, "--set", "NAME=VALUE",
              "Overrides a parameter, or a NODE.PIN, in every material that has it; may be repeated",
              [&](const QString& text) {
                  view.settings << text;
                  return text.indexOf('=') > 0;
              })
        ->take_all();
    addPlacementOptions(command, view.placement);
    addMotionOptions(command, view);
    command.add_flag("--plain", view.isPlain, "One white sun of strength 1, with no sky light or cast shadows");
    command.parse_complete_callback([&view] {
        if (view.light && glm::length(*view.light) < 1e-6f)
            throw CLI::ValidationError("--light", "a direction cannot be zero");
        if (view.eye && view.eye == view.target)
            throw CLI::ValidationError("--eye", "it cannot be where --target is");
    });
}

/// Everything that any command takes. Only one command runs.
struct Arguments {
    ViewOptions view;
    QString input;
    QStringList inputs;
    QString output;
    std::string choice;
    int frames = 40;
    int width = 256;
    int bits = 8;
    bool flag = false;
};

using Commands = std::map<const CLI::App*, std::function<Diagnostics()>>;

Commands declareCommands(CLI::App& app, Arguments& given) {
    Commands commands;
    const auto add = [&](const char* name, const char* help, std::function<Diagnostics()> action) -> CLI::App& {
        CLI::App* command = app.add_subcommand(name, help);
        commands[command] = std::move(action);
        return *command;
    };
    const auto choice = [&given] { return QString::fromStdString(given.choice); };

    CLI::App& renderCommand =
        add("render", "Draws a picture, with no need of a display", [&] { return render(given.view, given.output); });
    addViewOptions(renderCommand, given.view);
    addText(renderCommand, "-o,--output", "OUT.png", "The picture to write", given.output)->required();

    add("list", "Names the templates or the nodes", [choice] { return list(choice()); })
        .add_option("what", given.choice)
        ->required()
        ->check(CLI::IsMember({"templates", "nodes"}));

    CLI::App& checkCommand =
        add("check", "Reports problems, and fails if one is an error", [&] { return check(given.inputs); });
    addOption(checkCommand, "inputs", "INPUT", std::string(inputHelp) + ", or a .toonramp",
              [&](const QString& text) {
                  given.inputs << text;
                  return true;
              })
        ->required()
        ->expected(-1)
        ->allow_extra_args()
        ->take_all();

    CLI::App& infoCommand = add("info", "Describes a model and its materials",
                                [&] { return info(given.input, given.view.placement, given.flag); });
    addText(infoCommand, "input", "INPUT", inputHelp, given.input)->required();
    addPlacementOptions(infoCommand, given.view.placement);
    infoCommand.add_flag("--json", given.flag, "For scripts");

    CLI::App& importCommand = add("import", "Writes a .toonlook and its .toonmat files for a model", [&] {
        return importModel(given.input, given.view.placement, given.output, given.flag);
    });
    addText(importCommand, "model", "MODEL", "The model", given.input)->required();
    addText(importCommand, "-o,--output", "DIR", "The folder to write to", given.output)->required();
    addPlacementOptions(importCommand, given.view.placement);
    importCommand.add_flag("--force", given.flag, "Replaces a different look of the same name");

    CLI::App& rampCommand =
        add("ramp", "Converts a ramp", [&] { return convertRamp(given.input, given.output, given.width, given.bits); });
    addText(rampCommand, "input", "IN", "A .toonramp, .ggr, .gpl or image, or a material with a ramp", given.input)
        ->required();
    addText(rampCommand, "-o,--output", "OUT", "A .png or a .toonramp", given.output)->required();
    rampCommand.add_option("--width", given.width, "Of a .png, in pixels [256]")
        ->check(CLI::Range(1, largestImageSide));
    rampCommand.add_option("--bits", given.bits, "Per channel of a .png [8]")->check(CLI::IsMember({8, 16}));

    CLI::App& exportCommand = add("export", "Writes the look for an engine", [&given, choice] {
        return exportInput(given.input, choice(), given.output, given.flag);
    });
    std::vector<std::string> targets;
    for (const ExportTarget& target : exportTargets())
        targets.push_back(target.id.toStdString());
    addText(exportCommand, "input", "INPUT", inputHelp, given.input)->required();
    exportCommand.add_option("--to", given.choice, "The engine")->required()->check(CLI::IsMember(targets));
    addText(exportCommand, "-o,--output", "DIR", "The folder to write to", given.output)->required();
    exportCommand.add_flag("--force", given.flag, "Also replaces files that no export wrote");

    CLI::App& benchCommand = add("bench", "Times frames and edits, and prints the medians as JSON",
                                 [&] { return bench(given.view, given.frames, given.output); });
    addViewOptions(benchCommand, given.view);
    benchCommand.add_option("--frames", given.frames, "How many to time [40]")->check(CLI::Range(1, 100000));
    addText(benchCommand, "-o,--output", "OUT.png", "Also writes the picture that is timed", given.output);
    return commands;
}

} // namespace

void print(const QString& line) {
    std::puts(qUtf8Printable(line));
}

int run(const QStringList& arguments) {
    CLI::App app("Renders, checks and exports toon materials.", "toonsmith-cli");
    app.set_version_flag("--version", "toonsmith-cli " TOONSMITH_VERSION);
    app.require_subcommand(1);
    Arguments given;
    const Commands commands = declareCommands(app, given);
    try {
        std::vector<std::string> reversed;
        for (const QString& argument : arguments)
            reversed.insert(reversed.begin(), argument.toStdString());
        if (!arguments.isEmpty() && !arguments.front().startsWith('-') &&
            app.get_subcommands([&](const CLI::App* each) { return each->check_name(reversed.back()); }).empty())
            throw CLI::ValidationError("there is no command \"" + reversed.back() + '"');
        app.parse(reversed);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Success : BadUsage;
    }

    Diagnostics problems;
    try {
        problems = commands.at(app.get_subcommands().front())();
    } catch (const InputError& error) {
        problems = {error.diagnostic()};
    } catch (const std::bad_alloc&) {
        problems = {{Severity::Error, given.input + given.view.input, "there is not enough memory for this"}};
    } catch (const std::exception& error) {
        problems = {{Severity::Error, given.input + given.view.input, error.what()}};
    }
    for (const Diagnostic& problem : problems)
        std::fprintf(stderr, "%s\n", qUtf8Printable(problem.toString()));
    return hasErrors(problems) ? BadInput : Success;
}

} // namespace toon::cli
