# %% [markdown]
# # Projections and orthogonal matrices

# %%
print("Projections and orthogonal matrices")
