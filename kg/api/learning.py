"""Learn types, and give them to pages."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Literal, TypeAlias

import pandas as pd
from pydantic import Field

from kg.api.session import Part, command, own_random_state
from kg.api.values import (
    Count,
    OntologySource,
    Precision,
    Seed,
    Source,
    frame,
    ontology_of,
    sources_of,
)
from kg.ingest.read_options import ReadOptions
from kg.model.settings import DEFAULT_PRECISION, ModelName
from kg.pipelines.graph.reading import Reading
from kg.pipelines.typing import stages
from kg.pipelines.typing.classify import Classifiers
from kg.pipelines.typing.predict import Predicted
from kg.settings import Preset, Sampler, Taxonomy, embed_recipe, training_settings

Model: TypeAlias = Literal["stacked", "path-cnn", "instance-type-ranker", "sdtype"]
PresetName: TypeAlias = Literal["auto", "paper"]
SamplerName: TypeAlias = Literal["snapshot", "cypher"]
Signal: TypeAlias = Literal["embeddings", "scheme-paths", "typed-paths", "links", "text"]


class Learning(Part):
    @command
    @own_random_state()
    def build(
        self,
        *sources: Source,
        name: str | None = None,
        precision: Precision = DEFAULT_PRECISION,
        taxonomy: Literal["bundled", "none"] | None = None,
        ontology: OntologySource | None = None,
        model: Model | None = None,
        preset: PresetName = "auto",
        seed: Seed = 0,
        device: str = "cpu",
        sampler: SamplerName = "snapshot",
        force: bool = False,
        format: str | None = None,
        encoding: str | None = None,
        title_column: str | None = None,
        triple_columns: str | None = None,
        strict: bool = False,
        ray: str | None = None,
    ) -> Predicted:
        """Load pages, learn their types and write the inferred ones: the whole job.

        Each source is a path, a DataFrame, or page records as dicts. Only edges that are estimated
        to keep `precision` are written. `taxonomy="none"` leaves out the bundled taxonomy and the
        types that are read from prose. See `ingest` and `train` for the other options.

        >>> graph.build(kg.SAMPLE).coverage.pages > 300
        True
        """
        built = stages.all_stages(
            self._workspace,
            sources_of(sources),
            name=name,
            read_options=ReadOptions(
                format=format,
                encoding=encoding,
                title_column=title_column,
                triple_columns=triple_columns,
                strict=strict,
            ),
            ontology=None if ontology is None else ontology_of(ontology),
            model=ModelName(model) if model else None,
            precision=precision,
            preset=Preset(preset),
            seed=seed,
            device=device,
            sampler=Sampler(sampler),
            taxonomy=Taxonomy(taxonomy) if taxonomy else None,
            force=force,
            ray=ray,
        )
        return built.predicted

    @command
    @own_random_state()
    def embed(
        self,
        *,
        dimensions: Annotated[Count, Field(le=2048)] | None = None,
        walks: Annotated[Count, Field(le=1000)] | None = None,
        walk_length: Annotated[Count, Field(le=2000)] | None = None,
        preset: PresetName = "auto",
        seed: Seed = 0,
        device: str = "cpu",
        sampler: SamplerName = "snapshot",
    ) -> None:
        """Train metapath2vec. `train` then keeps to these settings.

        There are `walks` from each entity for each metapath, of `walk_length` edges.

        >>> graph.embed(dimensions=32, walks=2)
        """
        chosen = {"dimensions": dimensions, "walks_per_node": walks, "walk_length": walk_length}
        recipe = embed_recipe(Preset(preset), seed, Sampler(sampler), **chosen)
        stages.embed_stage(self._workspace, recipe, device)

    @command
    @own_random_state()
    def train(
        self,
        *,
        model: Model | None = None,
        preset: PresetName = "auto",
        seed: Seed = 0,
        device: str = "cpu",
        sampler: SamplerName = "snapshot",
        shortlist: Count | None = None,
        without: Sequence[Signal] | None = None,
        paths: Annotated[Count, Field(le=2000)] | None = None,
        typed_paths: bool | None = None,
        sibling_negatives: bool | None = None,
        rate: Precision | None = None,
        batch: Count | None = None,
        epochs: Annotated[Count, Field(le=1000)] | None = None,
    ) -> str:
        """Learn types from the graph as it is, and return the name of the new run.

        `preset="paper"` takes the published settings. `shortlist` is how many types are scored for
        a page, and `without` lists evidence for the stacked model to leave out. The options from
        `paths` on are for Path-CNN. Other methods use the latest run unless they are given a `run`.

        >>> graph.train(without=["embeddings"])
        '...-stacked'
        """
        settings = training_settings(
            Preset(preset),
            model=model,
            seed=seed,
            shortlist=shortlist,
            without=without or None,
            paths=paths,
            typed_paths=typed_paths,
            sibling_negatives=sibling_negatives,
            rate=rate,
            batch=batch,
            epochs=epochs,
        )
        recipe = embed_recipe(Preset(preset), seed, Sampler(sampler))
        return stages.train_stage(self._workspace, settings, recipe, device).name

    @command
    def predict(
        self,
        *,
        precision: Precision = DEFAULT_PRECISION,
        new: bool = False,
        run: str | None = None,
        device: str = "cpu",
        ray: str | None = None,
    ) -> Predicted:
        """Replace the predicted IS_A edges. Pages that were loaded since training are typed too.

        With `new`, only the pages that were added since the last prediction are typed.

        >>> graph.predict(precision=0.8).edges > 50
        True
        """
        return stages.predict_stage(
            self._workspace, precision, run=run, device=device, ray=ray, new=new
        )

    @command
    def rank(
        self,
        top: Count = 10,
        *,
        run: str | None = None,
        device: str = "cpu",
        ray: str | None = None,
    ) -> pd.DataFrame:
        """Each entity's `top` types, sure or not: entity, type, confidence. It writes nothing.

        >>> graph.rank(3).query("entity == '神雕侠侣'").type.tolist()
        [...'武侠小说'...]
        """
        with stages.ranking(self._workspace, top, run=run, device=device, ray=ray) as table:
            return frame(*table)

    @command
    def classify(
        self,
        *pages: Source,
        precision: Precision = DEFAULT_PRECISION,
        top: Count | None = None,
        run: str | None = None,
        title_column: str | None = None,
    ) -> pd.DataFrame:
        """Type pages without storing them: title, type, confidence.

        Each page gets the types that it would have after `ingest` and `predict`, so one that
        nothing is sure of has no row. With `top` it gets that many of its likeliest types instead.
        A bad record raises `KgError`. The first call loads the run, and later ones are quick.

        >>> page = {"title": "青叶剑", "abstract": "《青叶剑》是金庸创作的武侠小说。"}
        >>> graph.classify([page]).type.tolist()
        ['武侠小说']
        """
        found = Reading(title_column=title_column).pages(sources_of(pages))
        return frame(*self._classifiers.current(run)(found, precision, top))

    @cached_property
    def _classifiers(self) -> Classifiers:
        return Classifiers(self._workspace, self._session.runs)
